about: A call reaches kin within 10 m, who join 1 s later; farther kin and strangers stay out.
seconds: 6
field: [30, 20]
tick_rates: [10, 20, 60]
settings: {fade_in: 0}
monsters:
  - {id: orc, hp: 100, wander: 0}
  - {id: boar, hp: 100, wander: 0}
rules:
  - {monster: orc, action: call_help, hp_below: 50%}
spawns:
  M: {monster: orc, at: [10, 5]}
  N: {monster: orc, at: [19.8, 5]}
  F: {monster: orc, at: [10, 15.2]}
  S: {monster: boar, at: [12, 7]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 49}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: help_call, count: 1}, from: 3, by: 3.1}
  - order: [{who: M, event: help_call}, {who: N, event: chase, target: A, reason: help_called, other: M}]
    gap: [0.99, 1.11]
  - {state: {who: F, mode: idle}}
  - {state: {who: S, mode: idle}}
