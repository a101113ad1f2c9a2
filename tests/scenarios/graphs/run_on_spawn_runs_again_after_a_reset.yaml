about: A graph that runs on spawn runs again once its monster has reset.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan, conditions: on_spawn}
graphs:
  plan:
    do: [{wait: 0.5}, {say: 1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
  B: {at: [20, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: leave}
expect:
  - {happens: {event: say, line: 1}, from: 0.5, by: 0.7}
  - {happens: {event: say, line: 1}, from: 3.5, by: 3.9}
  - {happens: {event: say, line: 1}, times: 2}
