about: A peaceful boar that is shot from afar charges and dazes the hunter, and only the kin near it join in.
seconds: 6
content: ../../../config/world
field: [40, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: bristleback, at: [20, 15]}
  N: {monster: bristleback, at: [23, 18]}
  F: {monster: bristleback, at: [38, 28]}
players:
  A: {class: hunter, at: [12, 15]}
steps:
  - {at: 1, who: A, do: attack, target: M}
expect:
  - {never: {event: chase}, by: 0.95}
  - {order: [{who: M, event: cast, skill: gore}, {who: M, event: hit, skill: gore, amount: 22}, {who: A, event: status, status: dazed}], by: 3}
  - {happens: {who: M, event: hit, skill: gore}, times: 1}
  - {happens: {who: N, event: chase, reason: kin_attacked}, by: 1.5}
  - {state: {who: F, mode: idle}}
