about: With its enemy gone, a companion goes straight from to_cover to no_cover.
seconds: 7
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
  - {at: 0.5, do: remove, target: T}
expect:
  - {happens: {who: C, event: enter, from: to_cover, state: no_cover}, from: 0.5, by: 0.8}
