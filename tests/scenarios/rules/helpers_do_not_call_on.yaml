about: A helper that falls to the same threshold makes no call, so the kin beyond it stays out.
seconds: 5
field: [30, 10]
settings: {fade_in: 0}
monsters:
  - {id: orc, hp: 100, wander: 0, style: ranged}
rules:
  - {monster: orc, action: call_help, hp_below: 50%}
spawns:
  M: {monster: orc, at: [5, 5]}
  H: {monster: orc, at: [13, 5]}
  F: {monster: orc, at: [20, 5]}
players:
  A: {at: [7, 7]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 3, who: A, do: hit, target: H, amount: 50}
expect:
  - {happens: {who: H, event: chase, reason: help_called}}
  - {never: {who: H, event: help_call}}
  - {state: {who: H, rule: call_help, why_not: helpers do not call on}, at: 4}
  - {state: {who: F, mode: idle}}
