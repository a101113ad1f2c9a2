about: Under `target_distance` a monster follows far from home, and gives up only when the target is beyond the limit.
seconds: 17
field: [90, 10]
classes:
  - {id: walker, hp: 1000, speed: 4}
monsters:
  - {id: wolf, hp: 100, wander: 0, chase: [target_distance], target_distance: 12}
spawns:
  M: {monster: wolf, at: [5, 5]}
players:
  A: {at: [16.5, 5], class: walker}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.2, who: A, do: move, to: [50, 5]}
  - {at: 15, who: A, do: teleport, to: [62.5, 5]}
expect:
  - {state: {who: M, mode: fighting, x: [45, 52]}, at: 14}
  - {never: {who: M, event: go_home}, by: 14.95}
  - {happens: {who: M, event: go_home, reason: target_too_far, other: A, limit: 12}, from: 15, by: 15.8}
