about: Spawn rows with one group name patrol behind their leader and fight as one, whatever their types.
seconds: 12
field: [50, 20]
monsters:
  - {id: captain, hp: 100}
  - {id: archer, hp: 100, wander: 0, style: ranged}
spawns:
  C: {monster: captain, at: [5, 10], group_name: watch, route: [[40, 10], [5, 10]]}
  R: {monster: archer, at: [5, 12], group_name: watch}
  O: {monster: archer, at: [18, 14], group_name: camp}
players:
  A: {at: [20, 6]}
steps:
  - {at: 10, who: A, do: hit, target: R, amount: 1}
expect:
  - {state: {who: R, distance: [0, 6], to: C}, by: 10}
  - {state: {who: R, x: [14, 26]}, at: 9.9}
  - {happens: {who: C, event: chase, target: A, reason: group_engaged, other: R}, from: 10, by: 10.2}
  - {state: {who: O, mode: idle}}
