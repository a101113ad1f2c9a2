about: A signal's values are worked out by its sender, and each hearer reads them from the event.
seconds: 3
map: |
  .A.M..N.
monsters:
  - {id: scout, hp: 100, wander: 0}
  - {id: chief, hp: 100, wander: 0}
rules:
  - {monster: scout, action: signal, conditions: on_engage, signal: report, arguments: "values.amount = listed; values.wounds = max_hp - hp_points"}
  - {monster: chief, action: set_phase, conditions: "signal:report", arguments: "phase = event.value:wounds + event.amount + event.value:other"}
spawns:
  M: {monster: scout}
  N: {monster: chief}
players:
  A: {}
steps:
  - {at: 1, do: hit, who: A, target: M, amount: 12}
expect:
  - {happens: {who: M, event: signal_values, amount: 1}, times: 1}
  - {happens: {who: N, event: set_phase, phase: 13}, by: 1.3}
