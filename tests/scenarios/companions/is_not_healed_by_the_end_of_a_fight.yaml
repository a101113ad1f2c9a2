about: A companion stands down after a fight, and keeps its wounds and its place in its graph.
seconds: 5
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  T: {monster: turret, at: [30, 10]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 1, who: T, do: hit, target: C, amount: 100}
  - {at: 2, do: remove, target: T}
expect:
  - {happens: {who: C, event: stand_down, reason: nobody_left}}
  - {never: {who: C, event: go_home}}
  - {state: {who: C, hp: [390, 400], leader: A}, at: 5}
