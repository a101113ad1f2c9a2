about: An attack on an ally or oneself and a heal on an enemy are refused, and a heal on an ally is not.
seconds: 4
field: [30, 9]
settings: {fade_in: 0}
skills:
  - {id: mend, aim: ally, range: 10, heal: 20, cooldown: 60}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
  B: {at: [6, 4]}
steps:
  - {at: 0.5, do: hit, target: B, amount: 50}
  - {at: 1, who: A, do: attack, target: B, refused: wrong_target}
  - {at: 1.5, who: A, do: attack, target: A, refused: wrong_target}
  - {at: 2, who: A, do: use, skill: mend, target: M, refused: wrong_target}
  - {at: 3, who: A, do: use, skill: mend, target: B}
expect:
  - {never: {who: A, event: swing}, by: 2.95}
  - {state: {who: M, mode: idle}}
  - {state: {who: B, hp: 950}, from: 0.5, by: 2.95}
  - {state: {who: B, hp: 970}, from: 3.1}
