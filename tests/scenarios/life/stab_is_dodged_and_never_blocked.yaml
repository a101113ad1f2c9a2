about: A monster that could block jumps clear of one stab in five, and blocks none.
seconds: 100
seeds: 2
map: |
  .MA.
assets:
  - {id: knight, motions: [01_walk, 09_jump, 40_defend]}
skills:
  - {id: stab, damage: 1, motion: 20_stab}
monsters:
  - {id: dummy, hp: 100000, wander: 0, damage: 0, asset: knight}
spawns:
  M: {monster: dummy}
players:
  A: {}
steps:
  - {at: 1, every: 0.1, who: A, do: use, skill: stab, target: M}
expect:
  - {rate: {event: hit, outcome: miss, amount: 0, motion: 09_jump}, per: {event: hit}, is: [17%, 23%]}
  - {rate: {event: hit, outcome: hit, amount: 1}, per: {event: hit}, is: [77%, 83%]}
  - {never: {event: hit, outcome: block}}
