about: A monster killed in mid-chase stops there, and its corpse is in view for 5 s and then removed.
seconds: 8
tick_rates: [10, 20, 60]
map: |
  .M................A.
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 99}
expect:
  - {order: [{who: M, event: death, motion: 50_die, duration: 5}, {who: M, event: remove, why: corpse}], gap: [4.95, 5.1]}
  - {state: {who: M, mode: dead, moving: no, x: [4.5, 6]}, from: 2.1, by: 6.9}
  - {state: {who: A, sees: M, in_combat: no}, from: 2.3, by: 6.9}
  - {state: {who: A, does_not_see: M}, from: 7.3}
