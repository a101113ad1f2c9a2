about: A sweep hits a player beside the monster, and not one on the floor above.
seconds: 3
level: levels/dead_end.obj
settings: {fade_in: 0}
skills:
  - {id: sweep, aim: self, area: 4, damage: 30, cooldown: 9}
monsters:
  - {id: giant, hp: 100, wander: 0, skills: sweep}
spawns:
  M: {monster: giant, at: [6, 0, 1]}
players:
  A: {at: [5, 0, 1]}
  B: {at: [6, 3, 1]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, skill: sweep, target: A}}
  - {never: {who: M, event: hit, target: B}}
