about: A graph that never chases gives up 5 s after its enemy is beyond view range.
seconds: 9
field: [40, 20]
settings: {fade_in: 0, view_range: 10}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: stand
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
  B: {at: [10, 14]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: teleport, who: A, to: [30, 10]}
expect:
  - {happens: {who: M, event: go_home}, from: 7, by: 7.3}
  - {state: {who: A, in_combat: no}, from: 7.4}
