about: An archer at the parapet notices a player in the well, and shoots without leaving its place.
seconds: 4
content: ../../../config/world
level: the_ossuary
settings: {fade_in: 0}
spawns:
  M: {monster: bone_archer, at: [21, 4.5, 9.2]}
players:
  A: {at: [21, 0, 17]}
expect:
  - {happens: {who: M, event: chase, target: A, reason: noticed}, by: 0.5}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, times: 3}
  - {never: {who: M, event: move}}
