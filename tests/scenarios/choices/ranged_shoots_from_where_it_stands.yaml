about: A ranged monster neither moves nor changes weapon, however near its enemy comes.
seconds: 9
field: [30, 10]
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged, damage: 7, melee_damage: 3}
spawns:
  M: {monster: archer, at: [13, 5]}
players:
  A: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: move, to: [12, 5]}
expect:
  - {happens: {who: M, event: hit, amount: 7}, by: 1.7}
  - {happens: {who: M, event: hit, amount: 7}, from: 5, times: [2, 3]}
  - {never: {who: M, event: hit, amount: 3}}
  - {never: {who: M, event: move}}
