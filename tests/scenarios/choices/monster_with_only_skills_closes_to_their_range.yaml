about: A ranged monster with only a melee skill closes in or gives up.
seconds: 40
field: [30, 9]
settings: {fade_in: 0}
skills:
  - {id: bite, damage: 5, cooldown: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0, style: ranged, damage: 0, skills: bite}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [12, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit}}
