about: Back off runs to that far from the target.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{back_off: 7}, {say: 1}, stand]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 2.4, by: 2.7}
  - {state: {who: M, moving: no, distance: [6.9, 7.5], to: A}, from: 2.8, by: 4}
