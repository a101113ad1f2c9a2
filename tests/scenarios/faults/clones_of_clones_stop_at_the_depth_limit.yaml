about: A monster that always summons two of itself makes two generations and no more.
seconds: 10
field: [20, 20]
monsters:
  - {id: clone, hp: 10, wander: 0}
rules:
  - {monster: clone, action: summon, summon: clone, count: 2, conditions: always}
spawns:
  M: {monster: clone, at: [10, 10]}
players:
  A: {at: [2, 2]}
expect:
  - {state: {who: clone, count: 7}, from: 2}
  - {happens: {who: clone, event: spawn}, times: 7}
