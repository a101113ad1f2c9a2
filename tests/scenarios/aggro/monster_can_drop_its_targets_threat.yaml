about: A monster's knock-away wipes the threat of the one it hits, and it turns to the next.
seconds: 5
map: |
  .AMB.
skills:
  - {id: knock, damage: 1, threat_effect: drop}
rules:
  - {monster: ogre, action: skill, skill: knock, first_delay: 2}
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
expect:
  - {state: {who: M, of: A, threat: 100, target: A}, at: 2.9}
  - {state: {who: M, of: A, threat: 0, target: B}, at: 5}
