about: By default a monster gives up at its home range however often it is hit.
seconds: 12
field: [30, 4]
monsters:
  - {id: ogre, hp: 100, wander: 0, home_range: 10}
spawns:
  M: {monster: ogre, at: [2, 2]}
players:
  A: {at: [20, 2]}
steps:
  - {at: 1, every: 1, until: 6, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: go_home, reason: too_far_from_home, value: [10, 11]}, by: 4}
