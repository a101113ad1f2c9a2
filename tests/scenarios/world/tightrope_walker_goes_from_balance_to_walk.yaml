about: The walker goes on once the lean is under 6.
seconds: 5
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: rope_walker, at: [10, 15], route: [[20, 15], [10, 15]]}
players:
  A: {at: [40, 15]}
steps:
  - {at: 1, do: set, target: M, variable: lean, value: 8}
  - {at: 3, do: set, target: M, variable: lean, value: 6}
  - {at: 4, do: set, target: M, variable: lean, value: 5.9}
expect:
  - {state: {who: M, in_state: balance, moving: no}, from: 2.5, by: 3.95}
  - {happens: {who: M, event: enter, state: walk, from: balance}, from: 4, by: 4.15}
  - {state: {who: M, in_state: walk, moving: yes}, from: 4.2, by: 5}
