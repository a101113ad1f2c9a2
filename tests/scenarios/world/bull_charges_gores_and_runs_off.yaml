about: The bull's pattern 2 is a charge, three blows, a run to 7 m and another charge.
seconds: 11
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: highland_bull, at: [20, 15]}
players:
  A: {at: [27, 15]}
expect:
  - {order: [{event: hit, skill: trample, amount: 18}, {who: A, event: status, status: dazed}, {event: hit, skill: attack}, {event: hit, skill: attack}, {event: hit, skill: attack}, {who: M, event: move, motion: 05_run, speed: 6}, {event: hit, skill: trample}]}
  - {happens: {event: hit, skill: attack}, by: 8, times: 3}
  - {happens: {event: hit, skill: trample}, times: 2}
