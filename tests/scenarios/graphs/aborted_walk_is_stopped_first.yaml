about: An aborted walk ends where it has got to.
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
        - move_to: [30, 10]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: go, value: yes}
expect:
  - {state: {who: M, moving: yes}, from: 1.2, by: 1.9}
  - {happens: {event: say, line: 1}, from: 2, by: 2.1}
  - {happens: {who: M, event: stop}, from: 2, by: 2.1}
  - {state: {who: M, moving: no, x: [13.6, 14.4]}, from: 2.1, by: 5}
