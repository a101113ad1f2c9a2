about: With enemies ahead and none behind, a guard steps before its leader and takes the lead again.
seconds: 9
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  T: {monster: turret, at: [110, 2]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.5, who: A, do: teleport, to: [30, 10]}
  - {at: 4, who: T, do: teleport, to: [41, 10]}
expect:
  - {state: {who: C, in_state: guard}, at: 3.9}
  - {order: [{who: C, event: enter, state: to_point}, {who: C, event: enter, from: guard, state: advance}], from: 4}
  - {state: {who: C, x: [31, 33]}, at: 9}
