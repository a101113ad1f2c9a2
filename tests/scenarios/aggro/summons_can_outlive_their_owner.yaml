about: With summons_outlive_owner, a summon fights on after its owner's death until the orphan time is up.
seconds: 9
settings: {summons_outlive_owner: yes, orphan_time: 6}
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
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 100}
expect:
  - {happens: {who: imp, event: hit, target: A}, from: 5}
  - {order: [{who: M, event: death}, {who: imp, event: remove, why: dismissed}], gap: [6, 6.3]}
