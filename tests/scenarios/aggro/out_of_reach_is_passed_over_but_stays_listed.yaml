about: The top threat across a gap is passed over for someone who can be hit, and is the target again on coming back.
seconds: 12
map: |
  .BM.x~~~A.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 500}
  - {at: 2, who: B, do: hit, target: M, amount: 1}
  - {at: 10, who: A, do: teleport, to: x}
expect:
  - {state: {who: M, target: B, of: A, threat: 500}, from: 2.3, by: 9.9}
  - {state: {who: M, target: A}, from: 10.3}
  - {never: {event: go_home}}
