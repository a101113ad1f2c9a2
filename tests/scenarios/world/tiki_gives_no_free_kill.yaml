about: A tiki that is shot from beyond its spears resets after 5 s.
seconds: 9
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: tiki, at: [20, 15]}
players:
  A: {at: [32, 15]}
steps:
  - {at: 1, every: 1, until: 5, who: A, do: hit, target: M, amount: 10}
expect:
  - {happens: {who: M, event: go_home}, from: 6, by: 6.3}
  - {state: {who: M, hp: 110, mode: idle}, from: 6.5, by: 9}
