about: With its leader gone from the zone, a companion is free and back at home.
seconds: 4
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 2, who: A, do: leave}
expect:
  - {happens: {who: C, event: part, reason: leader_left}, from: 2, by: 2.2}
  - {state: {who: C, leader: none, distance: [0, 1.1], to: [20, 10]}, at: 4}
