about: A player with no rates of their own takes every stab and skill, however high the monsters' rates are.
seconds: 20
map: |
  .MA.
settings: {dodge_rate: 100%, block_rate: 100%}
classes:
  - {id: monk, hp: 10000, block_rate: 0%, miss_rate: 0%, skills: slash}
skills:
  - {id: stab, damage: 1, motion: 20_stab, cooldown: 1}
  - {id: slash, damage: 1, cooldown: 1}
monsters:
  - {id: fencer, hp: 100, wander: 0, skills: [stab, slash]}
spawns:
  M: {monster: fencer}
players:
  A: {class: monk}
steps:
  - {at: 1, who: A, do: use, skill: slash, target: M}
expect:
  - {happens: {who: A, event: hit, outcome: block}}
  - {rate: {who: M, event: hit, skill: stab, outcome: hit}, per: {who: M, event: hit, skill: stab}, is: 100%}
  - {rate: {who: M, event: hit, skill: slash, outcome: hit}, per: {who: M, event: hit, skill: slash}, is: 100%}
