about: Behind a low wall the cycle has its crouch, and shots come only from springing out.
seconds: 14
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
expect:
  - {order: [{who: C, event: enter, state: to_cover}, {who: C, event: enter, state: crouch}, {who: C, event: enter, state: hidden}, {who: C, event: enter, state: peek}, {who: C, event: enter, state: spring_out}, {who: C, event: enter, state: back_to_cover}, {who: C, event: enter, state: hidden}, {who: C, event: enter, state: peek}]}
  - {never: {who: C, event: enter, from: to_cover, state: hidden}}
  - {happens: {who: C, event: status, status: ducked}}
  - {never: {who: C, event: hit}, from: 1.2, by: 3}
  - {happens: {who: C, event: hit, target: T}, from: 3}
