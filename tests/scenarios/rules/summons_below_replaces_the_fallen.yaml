about: A `summons_below:2` rule summons up to two, and then one more for each that dies.
seconds: 7
field: [20, 10]
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 10}
rules:
  - {monster: witch, action: summon, summon: imp, cooldown: 0.5, conditions: ["summons_below:2"]}
spawns:
  M: {monster: witch, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 4, who: A, do: hit, target: imp.1, amount: 10}
expect:
  - {state: {who: M, rule: summon, why_not: not fewer than 2}, from: 2, by: 3.9}
  - {happens: {who: M, event: summon, reason: summons_below}, from: 4, by: 4.2}
  - {happens: {who: M, event: summon}, times: 3}
