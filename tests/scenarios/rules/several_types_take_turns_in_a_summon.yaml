about: Five summons of two types are three of the first and two of the second.
seconds: 2
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
  - {id: imp, hp: 10, wander: 0, speed: 0}
  - {id: bat, hp: 10, wander: 0, speed: 0}
rules:
  - {monster: orc, action: summon, summon: [imp, bat], count: 5}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: imp, count: 3}, at: 2}
  - {state: {who: bat, count: 2}, at: 2}
