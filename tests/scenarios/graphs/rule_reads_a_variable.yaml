about: A rule fires once a formula over a variable of the graph holds.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
rules:
  - {monster: ogre, action: say, line: 1, conditions: n * 2 + 1 >= 7}
graphs:
  plan:
    variables: {n: 0}
    do: [{stand: 1}, {set: {n: n + 1}}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 4, by: 4.15}
  - {happens: {event: say, line: 1}, times: 1}
