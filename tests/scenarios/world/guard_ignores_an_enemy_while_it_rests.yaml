about: A resting guard does nothing about an enemy beside it, until its patrol begins.
seconds: 31
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [12, 15]}
expect:
  - {state: {who: M, in_state: rest, mode: idle}, from: 0.2, by: 30}
  - {order: [{event: enter, state: patrol, from: rest}, {event: enter, state: attack, from: patrol}], from: 30, by: 30.4}
