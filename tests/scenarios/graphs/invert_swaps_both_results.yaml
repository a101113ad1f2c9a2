about: An inverted failure succeeds, and an inverted success fails.
seconds: 3
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: [{do: fail, invert: yes}, {say: 1}, {wait: 1, invert: yes}, {say: 2}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 1, by: 1.1}
  - {never: {event: say, line: 2}}
  - {happens: {event: finish, result: failure}, from: 2, by: 2.1}
