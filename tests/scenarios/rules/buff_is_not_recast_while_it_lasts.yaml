about: A monster buffs itself as the fight starts, and again only when the buff has run out.
seconds: 9
field: [20, 10]
statuses:
  - {id: enraged, effect: damage_dealt, factor: 200%, duration: 5}
skills:
  - {id: rage, aim: self, status: enraged}
monsters:
  - {id: orc, hp: 100, wander: 0}
rules:
  - {monster: orc, action: buff, skill: rage}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: buff, why_not: not in a fight}, at: 0.5}
  - {state: {who: M, rule: buff, why_not: enraged still lasts}, from: 1.5, by: 5.9}
  - {order: [{who: M, event: cast, target: M}, {who: M, event: cast, target: M}], gap: [5, 6]}
  - {happens: {who: M, event: hit, target: A, amount: 20}}
