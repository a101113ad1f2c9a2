about: A monster whose hiding is aborted is seen again at once.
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
    variables: {go: no}
    do:
      selector:
        - {if: go, abort: lower_priority, sequence: [{say: 1}, {stand: 5}]}
        - hide: 7
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: go, value: yes}
expect:
  - {state: {who: M, hidden: yes}, from: 1.1, by: 1.9}
  - {state: {who: M, hidden: no, mode: fighting, moving: no}, from: 2.1, by: 4}
