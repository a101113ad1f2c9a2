about: The tiki's pattern 2 throws a spear every 2 s, and does not follow a target that leaves its range.
seconds: 9
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: tiki, at: [20, 15]}
players:
  A: {at: [29, 15]}
steps:
  - {at: 5.5, do: teleport, who: A, to: [32, 15]}
expect:
  - {happens: {event: hit, skill: spear, amount: 9}, times: 3}
  - {order: [{event: swing, skill: spear}, {event: swing, skill: spear}], gap: [2, 2.1]}
  - {never: {who: M, event: move}}
