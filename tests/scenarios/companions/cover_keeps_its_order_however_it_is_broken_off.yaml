about: No state of cover goes anywhere out of turn, with an enemy that keeps flanking it.
seconds: 100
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
  - {at: 3, every: 9.37, until: 60, who: T, do: teleport, to: [1, 1]}
  - {at: 3.9, every: 3.13, until: 60, who: T, do: teleport, to: T}
  - {at: 61, every: 2.37, who: T, do: teleport, to: [1, 1]}
  - {at: 61.3, every: 0.93, who: T, do: teleport, to: T}
  - {at: 61.4, every: 3.1, who: C, do: teleport, to: C}
expect:
  - {happens: {who: C, event: enter, from: to_cover, state: no_cover}}
  - {happens: {who: C, event: enter, from: hidden, state: no_cover}}
  - {happens: {who: C, event: enter, from: spring_out, state: no_cover}}
  - {never: {who: C, event: enter, from: no_cover, state: crouch}}
  - {never: {who: C, event: enter, from: no_cover, state: hidden}}
  - {never: {who: C, event: enter, from: no_cover, state: peek}}
  - {never: {who: C, event: enter, from: no_cover, state: spring_out}}
  - {never: {who: C, event: enter, from: no_cover, state: back_to_cover}}
  - {never: {who: C, event: enter, from: to_cover, state: peek}}
  - {never: {who: C, event: enter, from: to_cover, state: spring_out}}
  - {never: {who: C, event: enter, from: to_cover, state: back_to_cover}}
  - {never: {who: C, event: enter, from: crouch, state: to_cover}}
  - {never: {who: C, event: enter, from: crouch, state: peek}}
  - {never: {who: C, event: enter, from: crouch, state: spring_out}}
  - {never: {who: C, event: enter, from: crouch, state: back_to_cover}}
  - {never: {who: C, event: enter, from: hidden, state: to_cover}}
  - {never: {who: C, event: enter, from: hidden, state: crouch}}
  - {never: {who: C, event: enter, from: hidden, state: spring_out}}
  - {never: {who: C, event: enter, from: hidden, state: back_to_cover}}
  - {never: {who: C, event: enter, from: peek, state: to_cover}}
  - {never: {who: C, event: enter, from: peek, state: crouch}}
  - {never: {who: C, event: enter, from: peek, state: hidden}}
  - {never: {who: C, event: enter, from: spring_out, state: to_cover}}
  - {never: {who: C, event: enter, from: spring_out, state: crouch}}
  - {never: {who: C, event: enter, from: spring_out, state: hidden}}
  - {never: {who: C, event: enter, from: spring_out, state: peek}}
  - {never: {who: C, event: enter, from: back_to_cover, state: to_cover}}
  - {never: {who: C, event: enter, from: back_to_cover, state: crouch}}
  - {never: {who: C, event: enter, from: back_to_cover, state: peek}}
  - {never: {who: C, event: enter, from: back_to_cover, state: spring_out}}
