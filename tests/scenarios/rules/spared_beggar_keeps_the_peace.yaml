about: A spared aggressive monster does not attack again at once.
seconds: 12
field: [30, 9]
settings: {fade_in: 0}
lines:
  - {id: 1, text: x}
monsters:
  - {id: ogre, hp: 100, wander: 0, temperament: aggressive}
rules:
  - {monster: ogre, action: beg, line: 1, hp_below: 50%}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 60}
expect:
  - {never: {who: M, event: hit}, from: 1.1, by: 9}
