about: With a 5 s main that fails and a 10 s background, the immediate parallel reports failure at 5 s.
seconds: 12
tick_rates: [10, 20, 60]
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
    do:
      simple_parallel: {wait: 5, invert: yes}
      background: [{say: 1}, {wait: 10}, {say: 2}]
      finish: immediate
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{event: run}, {event: finish, result: failure}], gap: [4.99, 5.01]}
  - {happens: {event: finish}, times: 1}
  - {happens: {event: say, line: 1}, times: 1}
  - {happens: {event: say, line: 1}, from: 1, by: 1.1}
  - {never: {event: say, line: 2}}
