about: A companion runs after a leader who is well ahead, and guards them once they stand.
seconds: 8
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.5, who: A, do: teleport, to: [40, 10]}
expect:
  - {happens: {who: C, event: enter, from: advance, state: follow}, from: 0.5, by: 0.7}
  - {happens: {who: C, event: enter, from: follow, state: guard}}
  - {state: {who: C, distance: [0, 3], to: A}, at: 8}
