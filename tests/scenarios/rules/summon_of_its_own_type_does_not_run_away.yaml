about: A slime that summons slimes as its fight begins stops at the depth limit, at seven in all.
seconds: 5
field: [20, 10]
monsters:
  - {id: slime, hp: 100, wander: 0}
rules:
  - {monster: slime, action: summon, summon: slime, count: 2, conditions: [on_combat]}
spawns:
  M: {monster: slime, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: summon, monster: slime, count: 2}, times: 1}
  - {state: {who: slime, count: 1}, by: 0.95}
  - {state: {who: slime, count: 7}, from: 2}
