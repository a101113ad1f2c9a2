about: While a run graph waits, its monster fights as it would have.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: {wait: 4}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: swing}, by: 4.9, times: 3}
  - {happens: {event: finish, result: success}, from: 5, by: 5.1}
