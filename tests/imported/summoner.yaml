about: Osiris comes with seven slaves, and casts for five more once three are left.
seconds: 30
field: [40, 20]
spawns:
  M: {monster: osiris, at: [10, 10]}
players:
  A: {at: [38, 10], hp: 100000000}
steps:
  - {at: 15, every: 1, until: 18, do: hit, target: isis, amount: 1000000}
expect:
  - {state: {who: isis, count: 7}, at: 0.5}
  - {never: {who: M, event: summon}, from: 1, by: 17.9}
  - {order: [{who: M, event: swing, wind_up: 0.7}, {who: M, event: summon, count: 5}], gap: [0.7, 0.75]}
  - {happens: {who: M, event: summon}, from: 18, times: 1}
