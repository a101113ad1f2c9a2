about: A red plant loses 1 HP to any hit, so it takes ten.
seconds: 4
field: [40, 20]
spawns:
  M: {monster: red_plant, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, every: 0.2, until: 2.8, who: A, do: hit, target: M, amount: 5000}
expect:
  - {happens: {who: A, event: hit, amount: 1}, times: 10}
  - {happens: {who: M, event: death}, from: 2.7, by: 2.9}
