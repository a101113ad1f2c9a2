about: By default the summons of a fight vanish when their owner resets.
seconds: 5
map: |
  .......
  .A..M.B
  .......
rules:
  - {monster: witch, action: summon, summon: imp, count: 2, conditions: on_engage}
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 10}
spawns:
  M: {monster: witch}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: leave}
expect:
  - {state: {who: imp, count: 2}, at: 2.9}
  - {state: {who: imp, count: 0}, from: 3.3}
