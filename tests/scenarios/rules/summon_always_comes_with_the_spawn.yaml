about: An `always` summon appears as its owner spawns, with no fight, and joins when the owner is attacked.
seconds: 5
field: [20, 10]
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 10}
rules:
  - {monster: witch, action: summon, summon: imp, count: 2, conditions: [always]}
spawns:
  M: {monster: witch, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: summon, monster: imp, count: 2, reason: on_spawn}, by: 0.3}
  - {state: {who: imp, count: 2}, from: 0.3}
  - {state: {who: imp, mode: idle}, from: 0.3, by: 2.9}
  - {state: {who: imp, target: A}, from: 3.6}
