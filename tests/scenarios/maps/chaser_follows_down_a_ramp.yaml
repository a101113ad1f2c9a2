about: A monster follows a player down a ramp, and catches up below the place where it stood.
seconds: 11
tick_rates: [10, 20, 60]
level: levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
spawns:
  M: {monster: wolf, at: [7, 4, 6]}
players:
  A: {at: [11, 4, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: walk, to: [9, 0, 8]}
expect:
  - {state: {who: M, x: [12, 20], y: [0.5, 3.5], z: [0, 3]}, at: 3.5}
  - {state: {who: M, target: A, y: [-0.15, 0.25], distance: [0.5, 1.5], to: A}, from: 8.5}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, from: 8.5}
