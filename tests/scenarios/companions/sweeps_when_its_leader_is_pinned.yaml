about: With two shooting at a leader who stands, a companion sweeps, and stops when they run.
seconds: 9
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  T: {monster: turret, at: [30, 9]}
  U: {monster: turret, at: [30, 12]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 2, who: A, do: hit, target: T, amount: 5000}
  - {at: 2, who: A, do: hit, target: U, amount: 5000}
  - {at: 6, who: A, do: move, to: [19, 19]}
expect:
  - {never: {who: C, event: cast, skill: sweep}, by: 2}
  - {happens: {who: C, event: enter, from: sidearm, state: automatic}, from: 2, by: 2.5}
  - {happens: {who: C, event: hit, skill: sweep, target: T}, times: [5, 30]}
  - {happens: {who: C, event: hit, skill: sweep, target: U}}
  - {happens: {who: C, event: enter, from: automatic, state: sidearm}, from: 6, by: 6.3}
