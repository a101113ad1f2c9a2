about: A player who leaves is off the list at once, and starts from no threat on coming back.
seconds: 5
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
  - {at: 2, who: A, do: leave}
  - {at: 3, who: A, do: join}
  - {at: 4, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, listed: 1, target: B}, from: 2.3, by: 3.9}
  - {state: {who: M, of: A, threat: 1, target: B}, at: 5}
