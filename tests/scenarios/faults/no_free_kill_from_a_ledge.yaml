about: A melee monster that is shot from a ledge resets after 5 s, however often it is hit.
seconds: 9
level: ../maps/levels/ledge.obj
settings: {fade_in: 0}
classes:
  - {id: archer, hp: 100, range: 12}
monsters:
  - {id: wolf, hp: 100, wander: 0}
spawns:
  M: {monster: wolf, at: [9, 0, 5]}
players:
  A: {class: archer, at: [16.7, 2.5, 5]}
steps:
  - {at: 1, who: A, do: attack, target: M}
  - {at: 2, every: 1, until: 5, who: A, do: hit, target: M, amount: 10}
expect:
  - {state: {who: M, mode: fighting, hp: 50}, at: 5.85}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 5.9, by: 6.3}
  - {never: {who: M, event: swing}}
  - {state: {who: M, y: [-0.2, 0.3]}}
  - {state: {who: M, mode: idle, hp: 100}, at: 9}
