about: A root that took time starts again at once, with no drift.
seconds: 9.5
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{say: 1}, {wait: 2}, {say: 2}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, times: 5}
  - {happens: {event: say, line: 2}, times: 4}
  - {order: [{event: say, line: 2}, {event: say, line: 1}], gap: [0, 0.01]}
  - {happens: {event: say, line: 1}, from: 9, by: 9.05}
