about: Chase runs until the target is that near, and strikes nothing.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{chase: 5}, {say: 1}, stand]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 2, by: 2.15}
  - {state: {who: M, moving: no, distance: [4.5, 5], to: A}, from: 2.3, by: 4}
  - {never: {who: M, event: swing}}
