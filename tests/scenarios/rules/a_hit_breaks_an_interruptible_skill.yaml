about: Damage breaks the wind-up of an interruptible skill, and of no other.
seconds: 8
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: frail, damage: 1, delay_before_atk: 2, interruptible: yes}
  - {id: firm, damage: 1, delay_before_atk: 2}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, name: a, action: skill, skill: frail}
  - {monster: orc, name: b, action: skill, skill: firm}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, every: 0.5, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: hit, skill: frail}}
  - {happens: {who: M, event: interrupt}, times: 1}
  - {happens: {who: M, event: hit, skill: firm}}
