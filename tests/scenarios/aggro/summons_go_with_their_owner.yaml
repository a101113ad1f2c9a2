about: By default a summon vanishes when its owner dies.
seconds: 4
map: |
  .......
  .A..M..
  .......
rules:
  - {monster: witch, action: summon, summon: imp, conditions: on_spawn}
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 10}
spawns:
  M: {monster: witch}
players:
  A: {}
steps:
  - {at: 2, who: A, do: hit, target: M, amount: 100}
expect:
  - {state: {who: imp, count: 1}, at: 1.9}
  - {happens: {who: imp, event: remove, why: dismissed}, from: 2, by: 2.1}
  - {never: {who: imp, event: death}}
