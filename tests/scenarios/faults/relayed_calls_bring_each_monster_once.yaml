about: With 500 kin in earshot that all call on engaging and relay the call, each joins once and calls once.
seconds: 8
field: [30, 30]
settings: {fade_in: 0, helpers_call_on: yes}
monsters:
  - {id: ant, hp: 10, wander: 0, damage: 1}
rules:
  - {monster: ant, action: call_help, conditions: on_engage, radius: 20}
spawns:
  K: {monster: ant, count: 500, at: [15, 15], radius: 8}
players:
  A: {at: [15, 15], hp: 1000000}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
expect:
  - {happens: {who: K, event: chase}, by: 2.5, times: 6}
  - {happens: {who: K, event: chase}, times: 500}
  - {happens: {who: K, event: help_call}, times: [1, 500]}
  - {never: {who: K, event: help_call, count: [6, 500]}}
  - {state: {who: K, target: A}, from: 7}
