about: It summons one more than it has enemies, and flees for a time that is rolled.
seconds: 3
seeds: 40
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
  - {id: imp, hp: 10, wander: 0}
rules:
  - {monster: orc, action: summon, summon: imp, hp_below: 90%, arguments: [count = listed + 1]}
  - {monster: orc, action: flee, hp_below: 80%, arguments: [duration = 2..6]}
spawns:
  M: {monster: orc, at: [16, 10]}
players:
  A: {at: [15, 10]}
  B: {at: [15, 11]}
steps:
  - {at: 0.5, who: B, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: hit, target: M, amount: 300}
expect:
  - {happens: {who: M, event: summon, count: 3}, times: 1}
  - {happens: {who: M, event: flee, duration: [2, 6]}, times: 1}
  - {rate: {who: M, event: flee, duration: [2, 4]}, is: [30%, 70%]}
