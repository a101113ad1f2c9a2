about: A skill that is not the player's class's is refused, and works for the class that has it.
seconds: 3
field: [30, 9]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: slash, damage: 20}
classes:
  - {id: monk, hp: 100}
  - {id: knight, hp: 100, skills: slash}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4], class: monk}
  B: {at: [4, 5], class: knight}
steps:
  - {at: 1, who: A, do: use, skill: slash, target: M, refused: unknown_skill}
  - {at: 2, who: B, do: use, skill: slash, target: M}
expect:
  - {state: {who: M, mode: idle, hp: 100}, by: 1.95}
  - {state: {who: M, hp: 80, listed: 1}, from: 2.1}
