about: The best score runs, a score of 0 is left out, and the node ends with its child.
seconds: 3
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
  - {id: 3, text: Three}
  - {id: 4, text: Four}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do:
      utility:
        - {score: 0.3, say: 1}
        - {score: [0.9, 0.5], say: 2}
        - {score: [5, 0], say: 3}
        - {score: 9, if: hp < 50%, say: 4}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 2}, from: 1, by: 1.1}
  - {happens: {event: say}, times: 1}
  - {happens: {event: finish, result: success}, from: 1, by: 1.1}
