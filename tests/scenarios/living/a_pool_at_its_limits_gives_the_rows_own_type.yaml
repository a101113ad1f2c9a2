about: A limit counts over all the rows of a pool.
seconds: 1
seeds: 10
field: [20, 10]
monsters: [{id: rat, hp: 10}, {id: king, hp: 10}]
pools: [{pool: royals, monster: king, limit: 2}]
spawns:
  K: {monster: rat, count: 3, at: [5, 5], radius: 3, pool: royals}
  L: {monster: rat, count: 3, at: [15, 5], radius: 3, pool: royals}
players: {A: {at: [1, 5]}}
expect:
  - {state: {who: king, count: 2, note: drawn from the pool royals}, at: 1}
  - {state: {who: rat, count: 4}, at: 1}
