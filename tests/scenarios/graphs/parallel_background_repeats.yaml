about: A short background repeats for as long as the main node runs.
seconds: 7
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
    do:
      simple_parallel: {wait: 3.5}
      background: [{say: 1}, {wait: 1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, times: 4}
  - {happens: {event: say, line: 1}, from: 4, by: 4.1}
  - {happens: {event: finish, result: success}, from: 4.5, by: 4.6}
