about: A rival takes over only once it beats the running child by the margin.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    variables: {x: 0.1}
    do:
      utility:
        - {score: 0.5, sequence: [{say: 1}, stand]}
        - {score: x, sequence: [{say: 2}, stand]}
      margin: 0.2
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: x, value: 0.65}
  - {at: 3, do: set, target: M, variable: x, value: 0.75}
  - {at: 4, do: set, target: M, variable: x, value: 0.35}
  - {at: 5, do: set, target: M, variable: x, value: 0.25}
expect:
  - {happens: {event: say, line: 1}, from: 1, by: 1.1}
  - {happens: {event: say, line: 2}, from: 3, by: 3.1}
  - {happens: {event: say, line: 1}, from: 5, by: 5.1}
  - {happens: {event: say}, times: 3}
