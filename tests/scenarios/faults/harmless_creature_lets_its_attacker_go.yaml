about: A player who hits a creature that never fights, and walks off, is out of combat 5 s later.
seconds: 10
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: sheep, hp: 100, wander: 0, damage: 0}
spawns:
  M: {monster: sheep, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: attack, target: M}
  - {at: 2, who: A, do: move, to: [20, 4]}
expect:
  - {state: {who: A, in_combat: yes}, from: 1.1, by: 5.8}
  - {state: {who: A, in_combat: no}, from: 6.3}
  - {state: {who: M, mode: idle, hp: 100}, from: 8}
