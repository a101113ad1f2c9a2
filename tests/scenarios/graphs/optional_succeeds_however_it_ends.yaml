about: An optional node that fails or runs out of time lets its sequence go on.
seconds: 3
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: [{do: fail, optional: yes}, {wait: 5, time_limit: 1, optional: yes}, {say: 1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 2, by: 2.1}
  - {happens: {event: finish, result: success}, from: 2, by: 2.1}
