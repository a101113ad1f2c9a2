about: The guard turns from chase to attack as it comes within 5 m.
seconds: 34
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [40, 15]}
steps:
  - {at: 31, do: teleport, who: A, to: [19, 15]}
expect:
  - {happens: {who: M, event: enter, state: chase, from: patrol}, from: 31, by: 31.15}
  - {order: [{event: enter, state: chase}, {event: enter, state: attack, from: chase}], gap: [1, 1.2]}
  - {state: {who: M, in_state: chase, distance: [5, 9], to: A}, from: 31.15, by: 31.95}
  - {happens: {who: M, event: hit, target: A}, from: 33, by: 33.7}
