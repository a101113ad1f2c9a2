about: By default a player who dies and rejoins the fight starts from no threat.
seconds: 9
map: |
  .AMB.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 500}
  - {at: 1, who: B, do: hit, target: M, amount: 50}
  - {at: 2, do: hit, target: A, amount: 1000}
  - {at: 8, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, of: A, threat: 1, target: B}, at: 9}
