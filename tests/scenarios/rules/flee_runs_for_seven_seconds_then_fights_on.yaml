about: At its threshold a monster runs from its enemy for 7 s without attacking, and then comes back to fight.
seconds: 20
field: [60, 20]
tick_rates: [10, 20, 60]
monsters:
  - {id: hare, hp: 100, wander: 0}
rules:
  - {monster: hare, action: flee, hp_below: 30%}
spawns:
  M: {monster: hare, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 69}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: flee, why_not: HP 31% is above 30%}, at: 2}
  - {happens: {who: M, event: flee, reason: hp_below}, from: 3, by: 3.1}
  - {order: [{who: M, event: flee}, {who: M, event: fight_on, reason: flight_over}], gap: [6.95, 7.15]}
  - {state: {who: M, distance: [20, 30], to: A}, at: 9.9}
  - {never: {who: M, event: swing}, from: 3.1, by: 10}
  - {happens: {who: M, event: hit, target: A}, from: 10}
  - {happens: {who: M, event: flee}, times: 1}
