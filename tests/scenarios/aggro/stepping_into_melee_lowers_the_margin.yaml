about: A rival with 120% of the target's threat is ignored at range, and takes the monster by walking up to it.
seconds: 6
map: |
  .AMx......B.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1.5, who: B, do: hit, target: M, amount: 120}
  - {at: 3, who: B, do: move, to: x}
expect:
  - {state: {who: M, target: A}, from: 1.1, by: 3.5}
  - {state: {who: M, target: B}, from: 4.6}
