about: A status with a chance of 30% comes with that share of the hits.
seconds: 200
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: numb, effect: slow, factor: 50%, duration: 0.1}
skills:
  - {id: sting, damage: 1, status: numb, status_chance: 30%}
monsters:
  - {id: orc, hp: 1000, wander: 0, damage: 0}
rules:
  - {monster: orc, action: skill, skill: sting, cooldown: 0.5}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {rate: {who: A, event: status}, per: {who: M, event: hit, skill: sting}, is: [23%, 37%]}
