about: A flee node runs for its time, and then succeeds.
seconds: 4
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
    do: {flee: 2, line: 1}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: flee, duration: 2, line: 1}, from: 1, by: 1.1}
  - {state: {who: M, mode: fleeing}, from: 1.1, by: 2.9}
  - {happens: {event: finish, result: success}, from: 3, by: 3.1}
  - {state: {who: M, mode: fighting}, from: 3.1, by: 4}
