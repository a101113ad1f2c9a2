about: A monster whose own flight takes it past its chase limit still comes back and fights on.
seconds: 20
field: [60, 20]
monsters:
  - {id: hare, hp: 100, wander: 0, chase: [target_distance], target_distance: 15}
rules:
  - {monster: hare, action: flee, hp_below: 30%}
spawns:
  M: {monster: hare, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 70}
expect:
  - {state: {who: M, distance: [20, 30], to: A}, at: 7.9}
  - {never: {who: M, event: go_home}}
  - {happens: {who: M, event: hit, target: A}, from: 8}
