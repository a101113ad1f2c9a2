about: A first delay, a wind-up, a stun and a flight each last their time to within one tick, at any tick rate.
seconds: 18
tick_rates: [10, 20, 30, 60]
field: [60, 60]
settings: {fade_in: 0}
statuses:
  - {id: dazed, effect: stun, duration: 1.23}
skills:
  - {id: bash, range: 5, status: dazed}
lines:
  - {id: growl, text: Grr.}
monsters:
  - {id: wolf, hp: 100, wander: 0, delay_before_atk: 0.73}
rules:
  - {monster: wolf, action: say, line: growl, first_delay: 3.33}
  - {monster: wolf, action: flee, hp_below: 30%, duration: 4.44}
spawns:
  M: {monster: wolf, at: [30, 30]}
players:
  A: {at: [31, 30]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 6, who: A, do: use, skill: bash, target: M}
  - {at: 9, who: A, do: hit, target: M, amount: 70}
# The slowest of these rates has a tick of 0.1 s.
expect:
  - {order: [{who: M, event: swing}, {who: M, event: hit}], gap: [0.73, 0.83]}
  - {order: [{who: M, event: chase}, {who: M, event: say}], gap: [3.33, 3.43]}
  - {order: [{who: M, event: status}, {who: M, event: status_end}], gap: [1.23, 1.33]}
  - {order: [{who: M, event: flee}, {who: M, event: fight_on}], gap: [4.44, 4.54]}
