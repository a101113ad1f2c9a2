about: When the best child fails the next best runs, and the best is tried again after 1 s.
seconds: 3.5
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      utility:
        - {score: 0.9, say: 1, invert: yes}
        - {score: 0.2, name: fallback, do: stand}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 1, by: 1.1}
  - {happens: {event: say, line: 1}, from: 2, by: 2.1}
  - {happens: {event: say, line: 1}, from: 3, by: 3.2}
  - {happens: {event: say, line: 1}, times: 3}
  - {state: {who: M, running: fallback}, from: 1.1, by: 3.5}
