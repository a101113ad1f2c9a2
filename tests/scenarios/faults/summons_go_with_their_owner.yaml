about: Summons are dismissed when their owner resets, when it dies and when it is removed.
seconds: 16
field: [20, 9]
settings: {fade_in: 0}
monsters:
  - {id: warlock, hp: 100, wander: 0}
  - {id: imp, hp: 10, wander: 0}
rules:
  - {monster: warlock, action: summon, summon: imp, count: 2, conditions: on_combat}
spawns:
  M: {monster: warlock, at: [4, 4]}
  N: {monster: warlock, at: [14, 4]}
players:
  A: {at: [6, 4]}
  B: {at: [9, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: leave}
  - {at: 6, who: B, do: hit, target: M, amount: 1}
  - {at: 8, who: B, do: hit, target: M, amount: 100}
  - {at: 11, who: B, do: hit, target: N, amount: 1}
  - {at: 13, do: remove, target: N}
expect:
  - {happens: {who: imp, event: spawn}, times: 6}
  - {happens: {who: imp, event: remove, why: dismissed}, from: 3, by: 3.3, times: 2}
  - {happens: {who: imp, event: remove, why: dismissed}, from: 8, by: 8.1, times: 2}
  - {happens: {who: imp, event: remove, why: dismissed}, from: 13, by: 13.1, times: 2}
  - {state: {who: B, in_combat: no}, from: 13.1}
