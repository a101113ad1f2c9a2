about: A `hit_from_range` rule answers a hit from afar, and not one from beside the monster.
seconds: 4
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: [hit_from_range]}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
  C: {at: [17, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 9}
  - {at: 3, who: C, do: hit, target: M, amount: 1}
expect:
  - {never: {event: say}, by: 2.95}
  - {happens: {event: say, reason: hit_from_range}, from: 3, by: 3.15}
