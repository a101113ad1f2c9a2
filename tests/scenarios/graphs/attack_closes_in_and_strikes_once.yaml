about: Each attack moves into range and strikes once, at the monster's interval.
seconds: 8
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [attack, attack, {say: 1}, stand]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [19, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, amount: 10}, times: 2}
  - {happens: {who: M, event: swing}, from: 2.8, by: 3.2}
  - {order: [{who: M, event: swing}, {who: M, event: swing}], gap: [1.5, 1.55]}
  - {order: [{who: M, event: hit}, {event: say}], gap: [1.9, 2]}
