about: A player blocks and is missed at the rates of the class, with nothing added from the monsters' 20%.
seconds: 200
seeds: 2
map: |
  .MAN.
classes:
  - {id: knight, hp: 1000000, block_rate: 40%, miss_rate: 10%}
skills:
  - {id: stab, damage: 1, motion: 20_stab, cooldown: 0.2}
  - {id: slash, damage: 1, cooldown: 0.2}
monsters:
  - {id: fencer, hp: 100, wander: 0, damage: 0, skills: stab}
  - {id: raider, hp: 100, wander: 0, damage: 0, skills: slash}
spawns:
  M: {monster: fencer}
  N: {monster: raider}
players:
  A: {class: knight}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: hit, target: N, amount: 1}
expect:
  - {rate: {who: M, event: hit, outcome: miss, amount: 0}, per: {who: M, event: hit}, is: [7%, 13%]}
  - {rate: {who: N, event: hit, outcome: block, amount: 0}, per: {who: N, event: hit}, is: [35%, 45%]}
  - {rate: {who: M, event: hit, outcome: block}, per: {who: M, event: hit}, is: [35%, 45%]}
  - {rate: {who: N, event: hit, outcome: miss}, per: {who: N, event: hit}, is: [7%, 13%]}
  - {never: {event: go_home}}
