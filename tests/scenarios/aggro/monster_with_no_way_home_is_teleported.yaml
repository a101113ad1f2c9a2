about: A monster that resets on the far side of a gap is home within 15 s all the same.
seconds: 19
map: |
  .M.~~.x.A.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {at: A}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: M, do: teleport, to: x}
  - {at: 3, who: A, do: leave}
expect:
  - {order: [{who: M, event: go_home}, {who: M, event: teleported}], gap: [0, 15]}
  - {state: {who: M, mode: idle, x: 1.5}, at: 19}
