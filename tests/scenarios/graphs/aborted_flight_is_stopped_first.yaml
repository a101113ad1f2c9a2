about: An aborted flight ends before the next node starts.
seconds: 5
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
    variables: {go: no}
    do:
      selector:
        - {if: go, abort: lower_priority, sequence: [{say: 1}, {stand: 5}]}
        - flee: 7
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: go, value: yes}
expect:
  - {state: {who: M, mode: fleeing}, from: 1.1, by: 1.9}
  - {order: [{event: fight_on}, {event: say, line: 1}], from: 2, by: 2.1}
  - {state: {who: M, mode: fighting, moving: no}, from: 2.1, by: 5}
