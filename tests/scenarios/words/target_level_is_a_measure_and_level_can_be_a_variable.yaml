about: An orc flees from a higher level. The sage has a variable called level, which wins over the measure.
seconds: 3
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, level: 10, hp: 1000, wander: 0}
  - {id: sage, level: 10, hp: 1000, wander: 0, variables: [level = 99]}
rules:
  - {monster: orc, action: flee, conditions: target.level > level + 5}
  - {monster: sage, action: flee, conditions: target.level > level + 5}
spawns:
  M: {monster: orc, at: [10, 3]}
  N: {monster: orc, at: [10, 10]}
  S: {monster: sage, at: [10, 17]}
players:
  A: {at: [9, 3], level: 15}
  B: {at: [9, 10], level: 16}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: B, do: hit, target: N, amount: 1}
  - {at: 1, who: B, do: hit, target: S, amount: 1}
expect:
  - {never: {who: M, event: flee}}
  - {happens: {who: N, event: flee, value: 16, limit: 15}}
  - {never: {who: S, event: flee}}
  - {state: {who: S, holds: level == 99 and self.level == 10 and target.level == 16}, at: 2}
