about: The headings regenTime and regenPosition mean regen_time and regen_position.
seconds: 10
field: [10, 4]
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar, at: [2, 2], regenTime: 2, regen_spread: 0, regenPosition: [8, 2]}
players:
  A: {at: [5, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
expect:
  - {order: [{who: M, event: remove}, {who: M@2, event: spawn, x: 8, z: 2}], gap: [1.95, 2.05]}
