about: Any recruitable monster follows its leader and joins their fights.
seconds: 10
field: [60, 10]
monsters:
  - {id: squire, hp: 100, faction: players, recruitable: yes, speed: 6, wander: 0}
  - {id: orc, hp: 1000, wander: 0}
spawns:
  C: {monster: squire, at: [3, 5]}
  M: {monster: orc, at: [33, 5]}
players:
  A: {at: [2, 5]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.5, who: A, do: move, to: [30, 5]}
  - {at: 7, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: C, distance: [0, 4], to: A}, at: 6.5}
  - {happens: {who: C, event: chase, target: M, reason: leader_fights}, from: 7, by: 7.2}
  - {happens: {who: C, event: hit, target: M}}
