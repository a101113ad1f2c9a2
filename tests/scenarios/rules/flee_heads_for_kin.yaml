about: A fleeing monster runs to kin off to one side, and not to a nearer stranger on the other.
seconds: 5
field: [40, 40]
monsters:
  - {id: hare, hp: 100, wander: 0}
  - {id: boar, hp: 100, wander: 0}
rules:
  - {monster: hare, action: flee, hp_below: 30%}
spawns:
  M: {monster: hare, at: [10, 20]}
  K: {monster: hare, at: [13, 32]}
  S: {monster: boar, at: [13, 12]}
players:
  A: {at: [9, 20]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 70}
expect:
  - {state: {who: M, mode: fleeing, distance: [0, 2.5], to: K}, at: 3.9}
