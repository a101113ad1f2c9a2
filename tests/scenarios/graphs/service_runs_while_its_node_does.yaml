about: A service runs at the start and at each interval, and stops with its node.
seconds: 7
tick_rates: [10, 20, 60]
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
      - wait: 2.5
        services: [{every: 1, do: {say: 1}}]
      - wait: 3
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 1, by: 1.1}
  - {happens: {event: say, line: 1}, from: 2, by: 2.1}
  - {happens: {event: say, line: 1}, from: 3, by: 3.1}
  - {happens: {event: say, line: 1}, times: 3}
