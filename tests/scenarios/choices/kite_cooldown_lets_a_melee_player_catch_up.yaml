about: A kiter that has just backed off must stand and shoot for its cooldown, so a melee player lands a blow.
seconds: 7
field: [40, 20]
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged_kite, kite_cooldown: 4}
spawns:
  M: {monster: archer, at: [15, 10]}
players:
  A: {at: [12, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: move, to: [18, 10]}
  - {at: 4, who: A, do: attack, target: M}
expect:
  - {happens: {who: M, event: back_off}, by: 4.95, times: 1}
  - {happens: {who: A, event: hit, target: M, skill: attack}, from: 4, by: 4.9}
  - {happens: {who: M, event: hit, target: A}, from: 3, by: 5}
  - {order: [{who: M, event: back_off}, {who: M, event: back_off}], gap: [4, 5]}
