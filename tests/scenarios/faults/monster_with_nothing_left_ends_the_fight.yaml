about: A monster with no attack left lets go.
seconds: 120
field: [30, 9]
settings: {fade_in: 0}
skills:
  - {id: bite, damage: 5}
monsters:
  - {id: ogre, hp: 100, wander: 0, damage: 0}
rules:
  - {monster: ogre, action: skill, skill: bite, uses: 1}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: A, in_combat: no}, from: 100}
