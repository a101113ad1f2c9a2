about: Changed dodge and block rates apply to every type of monster, each to its own kind of skill.
seconds: 100
seeds: 3
map: |
  .MAN.
settings: {dodge_rate: 60%, block_rate: 5%}
skills:
  - {id: sweep, area: 3, damage: 1}
  - {id: stab, area: 3, damage: 1, motion: 20_stab}
monsters:
  - {id: rat, hp: 10000, wander: 0, damage: 0}
  - {id: dragon, hp: 900000, level: 90, wander: 0, damage: 0}
spawns:
  M: {monster: rat}
  N: {monster: dragon}
players:
  A: {}
steps:
  - {at: 1, every: 0.2, who: A, do: use, skill: sweep, target: M}
  - {at: 1.1, every: 0.2, who: A, do: use, skill: stab, target: M}
expect:
  - {rate: {event: hit, target: M, outcome: miss}, per: {event: hit, target: M, skill: stab}, is: [55%, 65%]}
  - {rate: {event: hit, target: N, outcome: miss}, per: {event: hit, target: N, skill: stab}, is: [55%, 65%]}
  - {rate: {event: hit, target: M, outcome: block}, per: {event: hit, target: M, skill: sweep}, is: [3%, 7%]}
  - {rate: {event: hit, target: N, outcome: block}, per: {event: hit, target: N, skill: sweep}, is: [3%, 7%]}
