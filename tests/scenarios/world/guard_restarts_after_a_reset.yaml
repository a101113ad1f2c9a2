about: A guard that resets in its attack state rests for a whole 30 s again.
seconds: 64
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [40, 15]}
  B: {at: [40, 20]}
steps:
  - {at: 31, do: teleport, who: A, to: [11, 15]}
  - {at: 33, who: A, do: leave}
expect:
  - {state: {who: M, in_state: attack}, at: 32}
  - {happens: {who: M, event: go_home}, from: 33, by: 33.1}
  - {state: {who: M, in_state: rest}, from: 33.4, by: 63}
  - {happens: {who: M, event: enter, state: patrol, from: rest}, from: 63, by: 63.4}
