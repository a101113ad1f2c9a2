about: A monster enters the stream within 40 m and not beyond, and leaves it when the player is well away.
seconds: 7
field: [70, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [45, 4]}
steps:
  - {at: 2, who: A, do: move, to: [43, 4]}
  - {at: 4, who: A, do: move, to: [56, 4]}
expect:
  - {state: {who: A, does_not_see: M}, by: 2}
  - {state: {who: A, sees: M}, from: 2.8, by: 4}
  - {state: {who: A, does_not_see: M}, from: 6.7}
