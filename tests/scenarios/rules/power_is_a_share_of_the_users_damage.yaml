about: A skill does its own damage and a share of that of its user.
seconds: 3
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: smash, damage: 5, power: 250%}
monsters:
  - {id: orc, hp: 1000, wander: 0, damage: 40}
rules:
  - {monster: orc, action: skill, skill: smash}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, skill: smash, amount: 105}}
