about: A player gains a companion and dismisses it, and it goes home.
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
  - {at: 2, who: A, do: dismiss, target: C}
expect:
  - {happens: {who: C, event: follow, target: A, reason: recruited}, by: 0.2}
  - {happens: {who: C, event: enter, from: free, state: escort}, by: 0.4}
  - {state: {who: C, leader: A}, from: 0.3, by: 1.9}
  - {happens: {who: C, event: part, reason: dismissed}, from: 2, by: 2.1}
  - {happens: {who: C, event: enter, from: escort, state: free}}
  - {state: {who: C, leader: none, distance: [0, 1.1], to: [20, 10]}, at: 8}
