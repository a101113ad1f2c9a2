about: Constant blows up for the HP that it has left, throws a player back, and dies.
seconds: 8
field: [40, 20]
spawns:
  M: {monster: constant, at: [10, 10]}
players:
  A: {at: [11, 10], hp: 100000000}
steps:
  - {at: 0.1, who: A, do: hit, target: M, amount: 4000}
expect:
  - {order: [{who: M, event: hit, target: A, amount: 6000}, {who: A, event: teleported}, {who: M, event: death}]}
