about: Each use of a subtree has its own parameters and defaults, and shares variables by name.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
graphs:
  plan:
    variables: {n: 0}
    do:
      - {use: call, with: {words: 1, pause: 2}}
      - {use: call, with: {words: 2}}
      - check: n == 30
  call:
    parameters: {words: , pause: 1}
    variables: {n: 0}
    do: [{wait: $pause}, {say: $words}, {set: {n: n + $pause * 10}}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 3, by: 3.1}
  - {happens: {event: say, line: 2}, from: 4, by: 4.1}
  - {happens: {event: finish, result: success}, from: 4, by: 4.1}
