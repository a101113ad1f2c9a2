about: Head shots and near misses follow the level of the leader.
seconds: 200
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  T: {monster: turret, at: [30, 10]}
players:
  A: {at: [19, 10], level: 15}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.3, do: set, target: C, variable: support, value: 3}
expect:
  - {rate: {who: C, event: cast, skill: head_shot}, per: {who: C, event: cast}, is: [37%, 53%]}
  - {rate: {who: C, event: cast, skill: grazing_shot}, per: {who: C, event: cast}, is: [1%, 9%]}
