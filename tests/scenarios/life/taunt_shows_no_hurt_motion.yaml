about: A taunt that does no damage does not make the monster flinch.
seconds: 2
map: |
  .AM.
skills:
  - {id: jeer, range: 10, threat_effect: taunt}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: jeer, target: M}
expect:
  - {never: {event: hit, target: M, motion: 41_hurt}}
