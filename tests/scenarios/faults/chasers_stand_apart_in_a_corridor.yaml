about: Six melee monsters that catch a player in a corridor 1 m wide stand apart within 2 s, and then stand still.
seconds: 9
seeds: 5
map: |
  ######################
  ..K.A...........X.....
  ######################
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, speed: 6, grouping: group}
spawns:
  K: {monster: rat, count: 6, radius: 0.4}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
  - {at: 1, who: A, do: move, to: X}
expect:
  - {state: {who: A, moving: no}, from: 3.1}
  - {state: {who: K, target: A, apart: [0.6, 3], distance: [0.5, 1.5], to: A, moving: no}, from: 5}
  - {never: {who: K, event: move}, from: 5}
