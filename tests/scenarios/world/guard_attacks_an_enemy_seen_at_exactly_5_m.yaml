about: On patrol, the guard attacks an enemy seen at exactly 5 m with no chase state between.
seconds: 34
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [40, 15]}
steps:
  - {at: 31, do: teleport, who: A, to: [15, 15]}
expect:
  - {happens: {who: M, event: enter, state: attack, from: patrol}, from: 31, by: 31.15}
  - {happens: {who: M, event: enter}, times: 3}
  - {happens: {who: M, event: hit, target: A}, from: 32, by: 32.7}
