about: The guard rests again after 30 s of patrol with no enemy found.
seconds: 61
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [40, 15]}
expect:
  - {order: [{event: enter, state: patrol}, {event: enter, state: rest, from: patrol}], gap: [30, 30.1]}
  - {happens: {who: M, event: enter}, times: 3}
