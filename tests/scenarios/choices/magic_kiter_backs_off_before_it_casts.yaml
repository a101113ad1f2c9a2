about: A kiting caster opens the distance first, and then casts from there.
seconds: 6
field: [40, 20]
monsters:
  - {id: mage, hp: 100, wander: 0, style: magic_kite, damage: 7, melee_damage: 3}
spawns:
  M: {monster: mage, at: [15, 10]}
players:
  A: {at: [13, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: back_off, reason: enemy_too_near}, times: 1}
  - {never: {who: M, event: swing}, by: 1.7}
  - {state: {who: M, distance: [5, 10], to: A}, from: 2}
  - {happens: {who: M, event: hit, amount: 7}, times: [2, 3]}
