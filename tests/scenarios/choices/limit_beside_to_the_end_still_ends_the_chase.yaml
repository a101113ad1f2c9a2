about: With `to_the_end` and `target_distance` together, the distance is reached first and wins.
seconds: 4
field: [40, 10]
monsters:
  - {id: ogre, hp: 100, wander: 0, chase: [to_the_end, target_distance], target_distance: 10}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: teleport, to: [30, 5]}
expect:
  - {never: {event: go_home}, by: 1.95}
  - {happens: {who: M, event: go_home, reason: target_too_far}, from: 2, by: 2.3}
