about: Of eight kin in earshot, five answer.
seconds: 5
field: [30, 20]
settings: {fade_in: 0}
monsters:
  - {id: orc, hp: 100, wander: 0}
rules:
  - {monster: orc, action: call_help, hp_below: 50%}
spawns:
  M: {monster: orc, at: [10, 10]}
  K: {monster: orc, at: [15, 10], count: 8, radius: 3}
players:
  A: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
expect:
  - {happens: {who: M, event: help_call, count: 5}, times: 1}
  - {happens: {who: K, event: chase}, times: 5}
