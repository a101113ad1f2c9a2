about: A companion that follows its leader past cover takes none.
seconds: 4
content: ../../../config/world
map: |
  ......................
  ......................
  ........~.............
  .......W~.......T.....
  ..A.C...~............R
  ......................
  ......................
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: turret, hp: 100000, style: ranged, range: 30, damage: 1, speed: 0, wander: 0, chase: to_the_end}
objects:
  W: {kind: cover}
spawns:
  C: {monster: pathfinder, at: C, route: [R]}
  T: {monster: turret}
players:
  A: {at: A}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.1, who: A, do: teleport, to: R}
expect:
  - {state: {who: C, in_state: follow}, from: 0.4, by: 2}
  - {never: {who: C, event: enter, state: to_cover}}
