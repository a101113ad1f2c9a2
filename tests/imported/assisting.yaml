about: A wolf joins another wolf that is attacked, and a wolf out of its range does not.
seconds: 3
field: [40, 20]
spawns:
  M: {monster: wolf, at: [10, 10]}
  K: {monster: wolf, at: [14, 12]}
  F: {monster: wolf, at: [35, 10]}
players:
  A: {at: [12, 10], hp: 100000000}
steps:
  - {at: 0.1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: K, event: chase, target: A, reason: kin_attacked}}
  - {never: {who: F, event: chase}}
