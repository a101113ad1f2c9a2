about: Far ahead of its leader, a companion waits.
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
expect:
  - {happens: {who: C, event: enter, from: advance, state: wait}, from: 1.8, by: 2.6}
  - {state: {who: C, moving: no, x: [31, 34]}, from: 3}
