about: At a quarter of its HP a companion peeks and goes back, and does not spring out.
seconds: 10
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
  - {at: 0.2, do: hit, target: C, amount: 400}
expect:
  - {happens: {who: C, event: enter, from: peek, state: back_to_cover}}
  - {never: {who: C, event: enter, state: spring_out}}
