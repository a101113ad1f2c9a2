about: Under `home_range` a monster chases a distant target, and gives up when it is itself too far from home.
seconds: 7
field: [60, 10]
monsters:
  - {id: wolf, hp: 100, wander: 0, chase: [home_range], home_range: 12}
spawns:
  M: {monster: wolf, at: [5, 5]}
players:
  A: {at: [40, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, mode: fighting}, from: 1.1, by: 3.95}
  - {happens: {who: M, event: go_home, reason: too_far_from_home, value: [12, 12.6], limit: 12}, from: 4, by: 4.3}
