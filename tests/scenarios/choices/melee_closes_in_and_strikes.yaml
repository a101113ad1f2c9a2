about: A melee monster deals no damage until it has run up to its enemy.
seconds: 6
field: [20, 10]
monsters:
  - {id: boar, hp: 100, wander: 0, style: melee, damage: 7}
spawns:
  M: {monster: boar, at: [13, 5]}
players:
  A: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: swing}, by: 2.8}
  - {state: {who: M, distance: [0.5, 1.5], to: A}, from: 3.3}
  - {happens: {who: M, event: hit, target: A, amount: 7}, times: 2}
