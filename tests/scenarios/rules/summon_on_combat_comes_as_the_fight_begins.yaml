about: An `on_combat` summon comes once, with the first blow, and attacks the owner's enemy.
seconds: 6
field: [20, 10]
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 10}
rules:
  - {monster: witch, action: summon, summon: imp, count: 3, conditions: [on_combat]}
spawns:
  M: {monster: witch, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 2, every: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: imp, count: 0}, by: 1.95}
  - {state: {who: imp, count: 3}, from: 2.2}
  - {happens: {who: imp, event: hit, target: A}}
