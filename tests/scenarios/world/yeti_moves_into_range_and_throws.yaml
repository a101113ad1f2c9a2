about: The yeti's pattern 2 walks to within 8 m before it throws, after it has reared up for 1 s.
seconds: 5
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: yeti, at: [20, 15]}
players:
  A: {at: [31, 15]}
expect:
  - {order: [{event: run, graph: rear_up}, {who: M, event: move, motion: 01_walk, speed: 4}], gap: [1, 1.1]}
  - {order: [{who: M, event: move}, {event: swing, skill: boulder}, {event: hit, skill: boulder, amount: 20}], by: 3.4}
  - {state: {who: M, moving: no, distance: [7, 8], to: A}, from: 2.2, by: 5}
  - {never: {event: move, motion: 05_run}}
