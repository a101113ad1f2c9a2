about: An asset whose only defence is 43_defend_sheild blocks one spell in five, and plays that motion.
seconds: 100
seeds: 2
map: |
  .M...A.
assets:
  - {id: viking, motions: [01_walk, 43_defend_sheild]}
skills:
  - {id: bolt, delivery: spell, range: 10, damage: 1}
monsters:
  - {id: dummy, hp: 100000, wander: 0, damage: 0, asset: viking}
spawns:
  M: {monster: dummy}
players:
  A: {}
steps:
  - {at: 1, every: 0.1, who: A, do: use, skill: bolt, target: M}
expect:
  - {rate: {event: hit, outcome: block, amount: 0, motion: 43_defend_sheild}, per: {event: hit}, is: [17%, 23%]}
  - {never: {event: hit, motion: 40_defend}}
