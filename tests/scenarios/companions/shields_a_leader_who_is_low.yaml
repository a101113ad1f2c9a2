about: A companion steps between the enemy and a leader at 30% HP, and draws the fire.
seconds: 7
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  T: {monster: turret, at: [19, 19]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.3, who: A, do: hit, target: T, amount: 5000}
  - {at: 2, do: hit, target: A, amount: 700}
  - {at: 6, do: heal, target: A, amount: 700}
expect:
  - {happens: {who: C, event: enter, from: stay, state: to_point}, from: 2, by: 2.5}
  - {state: {who: C, distance: [0, 0.6], to: [19, 12]}, from: 4}
  - {happens: {who: T, event: chase, target: C, reason: taunted}, from: 2}
  - {happens: {who: C, event: enter, from: to_point, state: stay}, from: 6, by: 6.5}
