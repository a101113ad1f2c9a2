about: With abort lower_priority, a later branch is aborted when the condition comes to hold.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    variables: {go: no}
    do:
      selector:
        - {if: go, abort: lower_priority, say: 1}
        - [{wait: 3}, {say: 2}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: go, value: yes}
expect:
  - {happens: {event: say, line: 1}, from: 2, by: 2.1}
  - {never: {event: say, line: 2}}
  - {happens: {event: finish, result: success}, from: 2, by: 2.1}
