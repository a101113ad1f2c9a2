about: A monster that begs by its graph and is left alone is spared.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{beg: 1, duration: 2}, {say: 2}, stand]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: beg, line: 1, duration: 2}, from: 1, by: 1.1}
  - {state: {who: M, mode: begging}, from: 1.1, by: 2.9}
  - {happens: {who: M, event: go_home}, from: 3, by: 3.1}
  - {never: {event: say, line: 2}}
