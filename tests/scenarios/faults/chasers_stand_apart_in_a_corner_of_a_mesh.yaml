about: Six melee monsters that catch a player in the corner of an upper floor stand apart within 2 s, and then stand still.
seconds: 7
seeds: 3
level: ../maps/levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, speed: 6, grouping: group}
spawns:
  K: {monster: rat, count: 6, at: [10, 4, 5], radius: 0.5}
players:
  A: {at: [9, 4, 6]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
  - {at: 1, who: A, do: walk, to: [0.8, 4, 11.2]}
expect:
  - {state: {who: A, moving: no}, from: 2.7}
  - {state: {who: K, target: A, apart: [0.55, 3], distance: [0.5, 1.5], to: A, y: [3.85, 4.25], moving: no}, from: 4.7}
  - {never: {who: K, event: move}, from: 4.7}
