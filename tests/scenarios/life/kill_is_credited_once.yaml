about: Two deadly blows in one tick make one death and one credit, and the corpse cannot be killed again.
seconds: 4
map: |
  .AMB.
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, who: B, do: hit, target: M, amount: 100}
  - {at: 2, who: B, do: hit, target: M, amount: 100}
  - {at: 3, who: B, do: attack, target: M, refused: unknown_target}
expect:
  - {happens: {who: M, event: death}, times: 1}
  - {happens: {who: M, event: death, killer: A, credit: A}}
  - {never: {who: B, event: hit}}
