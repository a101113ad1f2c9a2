about: An enemy right beside a companion comes before the one nearest its leader.
seconds: 9
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  T: {monster: turret, at: [14, 10]}
  U: {monster: turret, at: [26, 14]}
players:
  A: {at: [16, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 4, who: U, do: teleport, to: [21, 12]}
expect:
  - {happens: {who: C, event: hit, target: T}, by: 4}
  - {never: {who: C, event: hit, target: U}, by: 4}
  - {happens: {who: C, event: hit, target: U}, from: 4.5}
  - {never: {who: C, event: hit, target: T}, from: 6}
