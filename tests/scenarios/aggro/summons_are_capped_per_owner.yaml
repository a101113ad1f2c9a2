about: An owner that keeps summoning three at a time stops at eight, and replaces one that dies.
seconds: 10
field: [12, 12]
rules:
  - {monster: witch, action: summon, summon: imp, count: 3, cooldown: 1}
monsters:
  - {id: witch, hp: 1000, wander: 0}
  - {id: imp, hp: 10, damage: 1}
spawns:
  M: {monster: witch, at: [6, 6]}
players:
  A: {at: [5, 6]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 7, who: A, do: hit, target: imp.1, amount: 10}
expect:
  - {state: {who: imp, count: 8}, from: 5, by: 6.9}
  - {state: {who: imp, count: 8}, from: 9}
  - {happens: {who: imp, event: spawn}, times: 9}
