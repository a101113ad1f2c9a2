about: A monster curses its enemy, and again only when the curse has run out.
seconds: 9
field: [20, 10]
statuses:
  - {id: weak, effect: damage_dealt, factor: 50%, duration: 5}
skills:
  - {id: curse, range: 10, status: weak}
monsters:
  - {id: orc, hp: 100, wander: 0}
rules:
  - {monster: orc, action: debuff, skill: curse}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: A, status: weak}, from: 1.5, by: 5.9}
  - {state: {who: M, no_status: weak, rule: debuff, why_not: weak still lasts}, from: 1.5, by: 5.9}
  - {order: [{who: M, event: cast, target: A}, {who: M, event: cast, target: A}], gap: [5, 6]}
