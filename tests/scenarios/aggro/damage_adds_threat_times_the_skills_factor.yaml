about: Damage adds threat one to one, times the factor of the skill that dealt it.
seconds: 4
map: |
  .AM.
settings: {block_rate: 0%}
skills:
  - {id: slam, damage: 20, threat_factor: 3}
  - {id: nick, damage: 20, threat_factor: 0}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: attack, target: M}
  - {at: 2, who: A, do: use, skill: slam, target: M}
  - {at: 3, who: A, do: use, skill: nick, target: M}
expect:
  - {state: {who: M, of: A, threat: 10}, at: 1.5}
  - {state: {who: M, of: A, threat: 70, hp: 970}, at: 2.5}
  - {state: {who: M, of: A, threat: 70, hp: 950}, at: 3.5}
