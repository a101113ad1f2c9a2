about: On patrol, the guard challenges and chases an enemy seen at 5.1 m.
seconds: 32
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [40, 15]}
steps:
  - {at: 31, do: teleport, who: A, to: [15.1, 15]}
expect:
  - {happens: {who: M, event: enter, state: chase, from: patrol}, from: 31, by: 31.15}
  - {happens: {event: say, line: 301}, from: 31, by: 31.15}
  - {never: {event: enter, state: attack, from: patrol}}
