about: With the monsters' rates at 0, every stab and skill lands, however well the attacker blocks and evades.
seconds: 20
map: |
  .MA.
settings: {dodge_rate: 0%, block_rate: 0%}
classes:
  - {id: duellist, hp: 1000, block_rate: 50%, miss_rate: 50%, skills: [stab, slash]}
skills:
  - {id: stab, damage: 1, motion: 20_stab}
  - {id: slash, damage: 1}
monsters:
  - {id: boar, hp: 1000, wander: 0}
spawns:
  M: {monster: boar}
players:
  A: {class: duellist}
steps:
  - {at: 1, every: 0.2, who: A, do: use, skill: slash, target: M}
  - {at: 1.1, every: 0.2, who: A, do: use, skill: stab, target: M}
expect:
  - {rate: {who: A, event: hit, outcome: hit}, per: {who: A, event: hit}, is: 100%}
  - {rate: {who: M, event: hit, outcome: hit}, per: {who: M, event: hit}, is: 0%}
