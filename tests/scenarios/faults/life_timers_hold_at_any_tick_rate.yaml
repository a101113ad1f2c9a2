about: A corpse, a respawn and a revival each take their time to within one tick, at any tick rate.
seconds: 9
tick_rates: [10, 20, 30, 60]
field: [9, 9]
settings: {corpse_time: 2.22, revive_time: 3.33}
monsters:
  - {id: wolf, hp: 100, wander: 0}
spawns:
  M: {monster: wolf, at: [4, 4], regen_time: 4.44, regen_spread: 0}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, do: hit, target: M, amount: 100}
  - {at: 1, do: hit, target: A, amount: 1000}
# The slowest of these rates has a tick of 0.1 s.
expect:
  - {order: [{who: M, event: death}, {who: M, event: remove}], gap: [2.22, 2.32]}
  - {order: [{who: M, event: death}, {who: M, event: spawn}], gap: [6.66, 6.76]}
  - {order: [{who: A, event: death}, {who: A, event: spawn}], gap: [3.33, 3.43]}
