about: The yeti throws nothing at a target within 3 m.
seconds: 5
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: yeti, at: [20, 15]}
players:
  A: {at: [21.5, 15]}
expect:
  - {happens: {event: hit, skill: attack, amount: 14}, times: 3}
  - {never: {event: swing, skill: boulder}}
