about: The first layer that wants the body has it, a later one has it otherwise, and one that needs none runs throughout.
seconds: 8
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      layers:
        - [{wait: 1}, {stand: 3}, {wait: 60}]
        - fight
        - [{say: 1}, {wait: 2}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: swing}, from: 1, by: 1.1}
  - {never: {who: M, event: swing}, from: 2, by: 4.95}
  - {happens: {who: M, event: swing}, from: 5, by: 5.1}
  - {happens: {event: say, line: 1}, from: 3, by: 3.1}
  - {happens: {event: say, line: 1}, times: 4}
