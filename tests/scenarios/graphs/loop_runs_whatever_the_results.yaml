about: A loop runs its node so many times though it fails, and reports the last result.
seconds: 6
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
    do: {loop: 3, sequence: [{say: 1}, {wait: 1}, fail]}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, times: 3}
  - {happens: {event: finish, result: failure}, from: 4, by: 4.1}
