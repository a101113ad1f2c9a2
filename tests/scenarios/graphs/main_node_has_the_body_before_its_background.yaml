about: A background fights only once the main node lets go of the body.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      simple_parallel: [{stand: 2}, {wait: 9}]
      background: fight
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: swing}, by: 2.95}
  - {happens: {who: M, event: swing}, from: 3, by: 3.1}
