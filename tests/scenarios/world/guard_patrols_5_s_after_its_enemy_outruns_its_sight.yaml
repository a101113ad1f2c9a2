about: The guard goes back to patrol 5 s after its enemy is out of sight.
seconds: 38
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [40, 15]}
steps:
  - {at: 31, do: teleport, who: A, to: [11, 15]}
  - {at: 32, do: teleport, who: A, to: [24, 15]}
  - {at: 32.1, who: A, do: move, to: [55, 15]}
expect:
  - {state: {who: M, in_state: attack}, from: 31.2, by: 36.95}
  - {happens: {who: M, event: enter, state: patrol, from: attack}, from: 37, by: 37.2}
  - {happens: {event: say, line: 302}, from: 37, by: 37.2}
  - {state: {who: M, mode: idle, in_state: patrol}, from: 37.3, by: 38}
  - {never: {event: go_home}}
