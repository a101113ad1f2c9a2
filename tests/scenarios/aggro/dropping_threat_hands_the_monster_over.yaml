about: A player who sheds three quarters of their threat stays listed, and the monster turns to the next.
seconds: 3
map: |
  .AMB.
skills:
  - {id: feint, aim: self, threat_effect: drop, threat_share: 75%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, who: B, do: hit, target: M, amount: 50}
  - {at: 2, who: A, do: use, skill: feint}
expect:
  - {state: {who: M, target: A}, at: 1.9}
  - {state: {who: M, of: A, threat: 25, target: B, listed: 2}, at: 2.5}
  - {state: {who: M, of: B, threat: 50}, at: 2.5}
