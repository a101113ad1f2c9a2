about: A `hit_by` rule answers every hit of its skill, and no other skill or basic attack.
seconds: 8
field: [20, 10]
settings: {block_rate: 0}
skills:
  - {id: fire, damage: 1}
  - {id: ice, damage: 1}
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: ["hit_by:fire"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: attack, target: M}
  - {at: 3, who: A, do: use, skill: ice, target: M}
  - {at: 5, every: 2, who: A, do: use, skill: fire, target: M}
expect:
  - {never: {event: say}, by: 4.95}
  - {happens: {event: say, reason: hit_by}, times: 2}
