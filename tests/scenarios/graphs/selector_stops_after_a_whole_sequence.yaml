about: When a sequence succeeds, the selector above it runs nothing more.
seconds: 2
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
  - {id: 3, text: Three}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do:
      selector:
        - sequence: [{say: 1}, {say: 2}]
        - say: 3
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{event: run}, {event: say, line: 1}, {event: say, line: 2}, {event: finish, result: success}], from: 1, by: 1.1}
  - {happens: {event: say}, times: 2}
  - {happens: {event: finish}, times: 1}
