about: Fixate holds the monster on the farthest enemy for its duration.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: [{wait: 1}, {fixate: farthest, duration: 2}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
  B: {at: [4, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 1.2, who: B, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, target: A}, from: 1.1, by: 1.9}
  - {state: {who: M, target: B}, from: 2.1, by: 3.9}
  - {state: {who: M, target: A}, from: 4.1, by: 6}
