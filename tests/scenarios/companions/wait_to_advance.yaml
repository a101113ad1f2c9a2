about: When its leader comes, a companion goes on.
seconds: 7
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 4, who: A, do: move, to: [30, 10]}
expect:
  - {happens: {who: C, event: enter, from: wait, state: advance}, from: 4.9, by: 5.6}
  - {state: {who: C, x: [38, 45]}, at: 7}
  - {never: {who: C, event: enter, from: wait, state: fetch}}
