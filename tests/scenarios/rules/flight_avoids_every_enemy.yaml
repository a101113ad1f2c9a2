about: A monster between two enemies flees past neither.
seconds: 4
field: [60, 60]
monsters:
  - {id: hare, hp: 100, wander: 0}
rules:
  - {monster: hare, action: flee, hp_below: 50%}
spawns:
  M: {monster: hare, at: [30, 30]}
players:
  A: {at: [29, 30]}
  B: {at: [36, 30]}
steps:
  - {at: 0.5, who: B, do: hit, target: M, amount: 1}
  - {at: 0.5, who: A, do: hit, target: M, amount: 60}
expect:
  - {state: {who: M, distance: [5, 30], to: B}}
  - {state: {who: M, mode: fleeing, distance: [10, 30], to: A}, at: 4}
