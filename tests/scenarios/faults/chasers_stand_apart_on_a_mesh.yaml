about: Six melee monsters that catch a player on a ramp stand apart on it within 2 s, and then stand still.
seconds: 8
seeds: 3
level: ../maps/levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, speed: 6, grouping: group}
spawns:
  K: {monster: rat, count: 6, at: [3, 4, 2], radius: 0.5}
players:
  A: {at: [5, 4, 1.5]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
  - {at: 1, who: A, do: walk, to: [16, 2, 1.5]}
expect:
  - {state: {who: A, moving: no}, from: 3}
  - {state: {who: K, target: A, apart: [0.6, 3], distance: [0.5, 1.5], to: A, y: [1.2, 2.9], moving: no}, from: 5}
  - {never: {who: K, event: move}, from: 5}
