about: A passive monster ignores a player beside it until that player attacks.
seconds: 7
field: [20, 20]
settings: {fade_in: 0}
monsters:
  - {id: boar, hp: 100, wander: 0, temperament: passive}
spawns:
  M: {monster: boar, at: [10, 10]}
players:
  A: {at: [9, 10]}
steps:
  - {at: 5, who: A, do: attack, target: M}
expect:
  - {state: {who: M, mode: idle, listed: 0}, by: 4.9}
  - {happens: {who: M, event: chase, target: A, reason: attacked}, from: 5, by: 5.2}
  - {happens: {who: M, event: hit, target: A}}
