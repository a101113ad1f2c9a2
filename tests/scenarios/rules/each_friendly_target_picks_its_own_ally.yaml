about: A summon aims one skill at itself, its owner and its weakest ally, and each lands on someone else.
seconds: 5
field: [20, 10]
statuses:
  - {id: warded, effect: damage_taken, factor: 50%, duration: 30}
skills:
  - {id: ward, aim: ally, range: 15, status: warded}
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: giant, hp: 1000, wander: 0}
  - {id: imp, hp: 10}
rules:
  - {monster: witch, action: summon, summon: imp, conditions: [on_engage]}
  - {monster: imp, name: itself, action: buff, skill: ward, target: self}
  - {monster: imp, name: owner, action: buff, skill: ward, target: owner}
  - {monster: imp, name: weakest, action: buff, skill: ward, target: weakest_ally, uses: 1, priority: 1}
spawns:
  M: {monster: witch, at: [10, 5]}
  G: {monster: giant, at: [14, 8]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 0.5, who: A, do: hit, target: G, amount: 600}
  - {at: 1, who: A, do: hit, target: M, amount: 50}
expect:
  - {happens: {who: imp, event: cast, rule: itself, target: imp}}
  - {happens: {who: imp, event: cast, rule: owner, target: M}}
  - {happens: {who: imp, event: cast, rule: weakest, target: G}}
