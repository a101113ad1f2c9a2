about: Killing a summon credits nobody, and killing its owner does.
seconds: 3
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
  - {at: 1, who: A, do: hit, target: imp, amount: 10}
  - {at: 2, who: A, do: hit, target: M, amount: 100}
expect:
  - {happens: {who: imp, event: death, killer: A, credit: none}}
  - {happens: {who: M, event: death, credit: A}}
