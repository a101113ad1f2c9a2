about: A companion halts at an enemy, kills it for its leader, and goes on.
seconds: 16
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  M: {monster: crossbowman, at: [37, 10]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
expect:
  - {happens: {who: C, event: enter, from: to_area, state: stay}, by: 1.5}
  - {happens: {who: C, event: enter, from: unarmed, state: sidearm}}
  - {order: [{who: M, event: death, killer: C, credit: A}, {who: C, event: enter, state: to_area}]}
  - {happens: {who: C, event: move, x: 60}, times: 2}
