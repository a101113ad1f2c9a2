about: A guard that loses its enemy in a chase stays in that state until it resets, and then starts again at rest.
seconds: 39
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: pass_guard, at: [10, 15]}
players:
  A: {class: rogue, at: [40, 15]}
steps:
  - {at: 31, do: teleport, who: A, to: [19.5, 15]}
  - {at: 31.5, who: A, do: use, skill: vanish}
expect:
  - {state: {who: M, in_state: chase}, from: 31.2, by: 36.4}
  - {happens: {who: M, event: go_home}, from: 36.5, by: 36.8}
  - {never: {event: enter, from: chase}}
  - {state: {who: M, in_state: rest, mode: idle}, from: 38, by: 39}
