about: A run graph that stands keeps its monster from fighting until it ends.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: {stand: 2}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: swing}, by: 2.95}
  - {happens: {event: finish, result: success}, from: 3, by: 3.1}
  - {happens: {who: M, event: swing}, from: 3, by: 3.1}
