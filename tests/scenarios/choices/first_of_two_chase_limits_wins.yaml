about: One type with two chase rules gives up by distance when outrun, and by home range when led away.
seconds: 8
field: [60, 20]
classes:
  - {id: walker, hp: 1000, speed: 4}
monsters:
  - {id: wolf, hp: 100, wander: 0, chase: [target_distance, home_range], target_distance: 10, home_range: 15}
spawns:
  M: {monster: wolf, at: [5, 5]}
  N: {monster: wolf, at: [5, 15]}
players:
  A: {at: [9, 5]}
  B: {at: [9, 15], class: walker}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: B, do: hit, target: N, amount: 1}
  - {at: 1, who: B, do: move, to: [40, 15]}
  - {at: 1.5, who: A, do: teleport, to: [25, 5]}
expect:
  - {happens: {who: M, event: go_home, reason: target_too_far}, from: 1.5, by: 1.7}
  - {happens: {who: N, event: go_home, reason: too_far_from_home}, from: 4.7, by: 5.3}
