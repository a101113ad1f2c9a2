about: A transfer moves its share of the user's threat to an ally, even one who was not listed.
seconds: 3
map: |
  .AMB.
skills:
  - {id: blame, aim: ally, range: 10, threat_effect: transfer, threat_share: 70%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: A, do: use, skill: blame, target: B}
expect:
  - {state: {who: M, listed: 1}, at: 1.9}
  - {state: {who: M, of: A, threat: 30}, at: 2.5}
  - {state: {who: M, of: B, threat: 70, target: B}, at: 2.5}
