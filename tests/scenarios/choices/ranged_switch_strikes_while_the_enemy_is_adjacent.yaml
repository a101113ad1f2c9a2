about: A switcher shoots, strikes while its enemy is beside it, and shoots again when the enemy steps away.
seconds: 14
field: [30, 10]
monsters:
  - {id: scout, hp: 100, wander: 0, style: ranged_switch, damage: 7, melee_damage: 3}
spawns:
  M: {monster: scout, at: [13, 5]}
players:
  A: {at: [5, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3.5, who: A, do: teleport, to: [12, 5]}
  - {at: 8, who: A, do: teleport, to: [9, 5]}
expect:
  - {happens: {who: M, event: hit, amount: 7}, by: 3.5, times: 2}
  - {happens: {who: M, event: hit, amount: 3}, from: 3.5, by: 8, times: 3}
  - {never: {who: M, event: hit, amount: 7}, from: 3.5, by: 8}
  - {happens: {who: M, event: hit, amount: 7}, from: 8}
  - {never: {who: M, event: hit, amount: 3}, from: 8}
  - {state: {who: M, distance: [0, 0.1], to: [13, 5]}}
