about: A companion goes back for a leader who stays away, and guards them.
seconds: 14
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
expect:
  - {order: [{who: C, event: enter, state: wait}, {who: C, event: enter, state: fetch}], gap: [7.9, 8.2]}
  - {happens: {who: C, event: enter, from: stay, state: to_leader}}
  - {happens: {who: C, event: enter, from: fetch, state: guard}}
  - {state: {who: C, in_state: guard, distance: [0, 3], to: A}, from: 13}
