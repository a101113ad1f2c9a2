about: A monster that flees to kin stays near it.
seconds: 9
field: [60, 40]
monsters: [{id: m, hp: 100, wander: 0}]
rules: [{monster: m, action: flee, hp_below: 30%}]
spawns:
  M: {monster: m, at: [10, 10]}
  K: {monster: m, at: [18, 12]}
players:
  A: {at: [9, 10]}
steps: [{at: 1, who: A, do: hit, target: M, amount: 85}]
expect: [{state: {who: M, distance: [0, 6], to: K}, at: 7.9}]
