about: The guard stands for 30 s, and then walks its route.
seconds: 32
tick_rates: [10, 20]
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15], route: [[10, 25], [10, 15]]}
players:
  A: {at: [40, 15]}
expect:
  - {order: [{event: enter, state: rest}, {event: enter, state: patrol}], gap: [29.99, 30.01]}
  - {state: {who: M, in_state: rest, moving: no}, from: 0.2, by: 30}
  - {state: {who: M, in_state: patrol, moving: yes}, from: 30.3, by: 32}
