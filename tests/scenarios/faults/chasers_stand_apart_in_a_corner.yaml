about: Six melee monsters that catch a player in a corner stand apart within 2 s, and then stand still.
seconds: 9
seeds: 5
field: [20, 12]
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, speed: 6, grouping: group}
spawns:
  K: {monster: rat, count: 6, at: [14, 6], radius: 0.5}
players:
  A: {at: [12.5, 5.5]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
  - {at: 1, who: A, do: move, to: [0.5, 0.5]}
expect:
  - {state: {who: A, moving: no}, from: 3.3}
  - {state: {who: K, target: A, apart: [0.6, 3], distance: [0.5, 1.5], to: A, moving: no}, from: 5.2}
  - {never: {who: K, event: move}, from: 5.2}
