about: A guard runs after a leader who is well ahead.
seconds: 6
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.5, who: A, do: teleport, to: [30, 10]}
  - {at: 4, who: A, do: teleport, to: [45, 10]}
expect:
  - {state: {who: C, in_state: guard}, at: 3.9}
  - {happens: {who: C, event: enter, from: guard, state: follow}, from: 4, by: 4.2}
