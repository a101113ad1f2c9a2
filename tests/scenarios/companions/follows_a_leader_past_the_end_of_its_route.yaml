about: At the end of its route, a companion follows a leader who goes on.
seconds: 14
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[32, 10]]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.3, who: A, do: move, to: [30, 10]}
  - {at: 4, who: A, do: move, to: [60, 18]}
expect:
  - {happens: {who: C, event: enter, from: advance, state: follow}, from: 4}
  - {state: {who: C, distance: [0, 3], to: A}, at: 14}
