about: A poring leaves a player alone until it is hit, and then hits back.
seconds: 25
field: [40, 20]
spawns:
  M: {monster: poring, at: [10, 10]}
  K: {monster: poring, at: [11, 10]}
players:
  A: {at: [12, 10], hp: 100000000}
steps:
  - {at: 15.1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {event: chase}, by: 15}
  - {happens: {who: M, event: chase, reason: attacked}}
  - {happens: {who: M, event: hit, target: A, skill: attack, amount: 8}}
  - {never: {who: K, event: chase}}
