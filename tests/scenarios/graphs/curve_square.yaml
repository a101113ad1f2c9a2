about: The square curve from 0 to 10 passes 0.5 between 7 and 7.2.
seconds: 3.5
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    variables: {x: 7}
    do:
      utility:
        - {score: {of: x, from: 0, to: 10, curve: square}, name: curved, do: stand}
        - {score: 0.5, name: flat, do: stand}
      margin: 0
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: x, value: 7.2}
expect:
  - {state: {who: M, running: flat}, from: 1.1, by: 1.9}
  - {state: {who: M, running: curved}, from: 2.1, by: 3.5}
