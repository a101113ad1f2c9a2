about: With threat_outlives_death, a player who dies and rejoins the fight has the old threat back.
settings: {threat_outlives_death: yes}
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
  - {state: {who: M, listed: 1, target: B}, from: 2.3, by: 7.9}
  - {state: {who: M, of: A, threat: 501, target: A}, at: 9}
