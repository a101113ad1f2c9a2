about: The walker sets off once the sway is under 4.
seconds: 4.5
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: rope_walker, at: [10, 15], route: [[20, 15], [10, 15]]}
players:
  A: {at: [40, 15]}
steps:
  - {at: 1, do: set, target: M, variable: sway, value: 13}
  - {at: 1, do: set, target: M, variable: lean, value: 9}
  - {at: 3, do: set, target: M, variable: sway, value: 4}
  - {at: 4, do: set, target: M, variable: sway, value: 3.9}
expect:
  - {state: {who: M, in_state: rest, moving: no}, from: 2.5, by: 3.95}
  - {happens: {who: M, event: enter, state: walk, from: rest}, from: 4, by: 4.15}
