about: A companion stands while its leader is dead, and takes up their new life.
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
  - {at: 1, do: hit, target: A, amount: 1000}
expect:
  - {happens: {who: C, event: enter, from: escort, state: alone}, from: 1, by: 1.2}
  - {happens: {who: C, event: enter, from: alone, state: escort}, from: 6, by: 6.3}
  - {never: {who: C, event: part}}
  - {state: {who: C, leader: A@2}, at: 7}
