about: A selector passes a failure, and stops at a success inside a nested selector.
seconds: 2
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
  - {id: 3, text: Three}
  - {id: 4, text: Four}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do:
      selector:
        - {say: 1, invert: yes}
        - selector: [{say: 2}, {say: 3}]
        - say: 4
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
