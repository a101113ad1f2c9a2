about: It is slower than the runner, and gets in their way.
seconds: 6
field: [60, 30]
settings: {fade_in: 0}
graphs:
  wolf: {do: {predict: [{move_to: chosen}], outcome: 0 - target.distance}}
monsters: [{id: wolf, hp: 100, speed: 4, wander: 0, graph: wolf, chase: to_the_end}]
spawns: {M: {monster: wolf, at: [25, 15]}}
players: {A: {at: [2, 5]}}
steps:
  - {at: 0.1, who: A, do: move, to: [58, 5]}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, distance: [0, 3], to: A}, at: 3.7}
