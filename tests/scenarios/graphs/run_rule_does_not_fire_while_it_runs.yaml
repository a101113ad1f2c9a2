about: A run rule whose cooldown is shorter than its graph waits for the graph to end.
seconds: 8
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan, cooldown: 1}
graphs:
  plan:
    do: {wait: 3}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: run}, times: 3}
  - {order: [{event: run}, {event: run}], gap: [3, 3.1]}
