about: When a sequence fails at its end, the selector above it runs the next child.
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
        - sequence: [{say: 1}, {say: 2, invert: yes}]
        - say: 3
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{event: run}, {event: say, line: 1}, {event: say, line: 2}, {event: say, line: 3}, {event: finish, result: success}], from: 1, by: 1.1}
  - {happens: {event: say}, times: 3}
  - {happens: {event: finish}, times: 1}
