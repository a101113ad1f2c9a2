about: An aggressive monster with no attack does not reset again and again.
seconds: 60
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, damage: 0, temperament: aggressive}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
expect:
  - {happens: {who: M, event: go_home}, times: [0, 1]}
