about: A monster leaves a player who steps onto safe floor, keeps their threat, and comes back when they step off.
seconds: 11
map: |
  .+AMB.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 500}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: move, to: [1.5, 0.5]}
  - {at: 10, who: A, do: move, to: A}
expect:
  - {state: {who: M, target: B, of: A, threat: 500}, from: 2.5, by: 9.9}
  - {never: {event: hit, target: A}, from: 2.2, by: 9.9}
  - {state: {who: M, target: A}, from: 10.5}
