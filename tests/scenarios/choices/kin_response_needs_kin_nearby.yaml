about: Kin just inside 10 m joins in; kin just outside stays out, though it stands next to the one that joined.
seconds: 6
field: [30, 10]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, kin_response: yes}
spawns:
  M: {monster: wolf, at: [5, 5]}
  N: {monster: wolf, at: [14.8, 5]}
  F: {monster: wolf, at: [15.2, 6]}
players:
  A: {at: [4, 5]}
steps:
  - {at: 1, every: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: N, event: chase, target: A, reason: kin_attacked}, from: 1, by: 1.5}
  - {state: {who: F, mode: idle}}
