about: A guard stays beside its leader and shoots the enemy behind them, although one ahead is nearer.
seconds: 12
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  T: {monster: turret, at: [110, 2]}
  U: {monster: turret, at: [110, 4]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.5, who: A, do: teleport, to: [30, 10]}
  - {at: 4, who: T, do: teleport, to: [20, 10]}
  - {at: 4, who: U, do: teleport, to: [36, 10]}
expect:
  - {state: {who: C, in_state: guard, distance: [0, 4], to: A}, from: 3.9}
  - {happens: {who: C, event: hit, target: T}, times: [3, 9]}
  - {never: {who: C, event: hit, target: U}}
