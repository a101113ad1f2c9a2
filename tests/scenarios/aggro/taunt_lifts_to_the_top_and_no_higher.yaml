about: A taunt gives the taunter the top threat, a second adds nothing, and the monster stays once the hold is over.
seconds: 8
map: |
  .AMB.
skills:
  - {id: jeer, range: 10, threat_effect: taunt}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 200}
  - {at: 1, who: B, do: hit, target: M, amount: 10}
  - {at: 2, who: B, do: use, skill: jeer, target: M}
  - {at: 3, who: B, do: use, skill: jeer, target: M}
expect:
  - {happens: {who: M, event: chase, target: B, reason: taunted}, from: 2, by: 2.2}
  - {state: {who: M, of: B, threat: 200, target: B}, from: 2.2}
  - {state: {who: M, of: A, threat: 200}, from: 1.1}
