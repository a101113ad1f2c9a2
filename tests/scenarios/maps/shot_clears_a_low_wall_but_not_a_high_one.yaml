about: Players and monsters shoot over a wall of 1.1 m, and not over one of 3 m.
seconds: 7
level: levels/walls.obj
settings: {fade_in: 0}
classes:
  - {id: hunter, hp: 100, range: 10}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged, temperament: aggressive, sight: 10}
spawns:
  M: {monster: archer, at: [5, 0, 2]}
  N: {monster: archer, at: [5, 0, 6]}
players:
  A: {class: hunter, at: [11, 0, 2]}
  B: {class: hunter, at: [11, 0, 6]}
steps:
  - {at: 1, who: A, do: attack, target: M}
  - {at: 1, who: B, do: attack, target: N, refused: no_sight_line}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: hit}, times: 5}
  - {never: {who: M, event: move}}
  - {state: {who: N, mode: idle}}
