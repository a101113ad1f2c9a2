about: Fight fails while the monster is calm, and in a fight goes on without end.
seconds: 7
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    runs: always
    do:
      selector: [fight, [{say: 1}, {stand: 2}]]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, times: 1}
  - {never: {who: M, event: swing}, by: 2}
  - {happens: {who: M, event: swing}, times: 4}
  - {state: {who: M, running: fight}, from: 2.3, by: 7}
