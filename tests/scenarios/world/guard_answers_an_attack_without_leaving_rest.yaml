about: A resting guard that is struck fights back, and takes no transition.
seconds: 5
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {at: [11, 15]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: swing, target: A}, from: 1, by: 1.15}
  - {state: {who: M, in_state: rest}, from: 0.2, by: 5}
  - {happens: {who: M, event: enter}, times: 1}
