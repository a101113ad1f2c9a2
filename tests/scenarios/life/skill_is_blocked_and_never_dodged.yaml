about: A monster with the defend motion blocks one in five of the skills that are not stabs, and dodges none.
seconds: 100
seeds: 2
map: |
  .MA.
assets:
  - {id: knight, motions: [01_walk, 09_jump, 40_defend]}
skills:
  - {id: slash, damage: 1}
monsters:
  - {id: dummy, hp: 100000, wander: 0, damage: 0, asset: knight}
spawns:
  M: {monster: dummy}
players:
  A: {}
steps:
  - {at: 1, every: 0.1, who: A, do: use, skill: slash, target: M}
expect:
  - {rate: {event: hit, outcome: block, amount: 0, motion: 40_defend}, per: {event: hit}, is: [17%, 23%]}
  - {rate: {event: hit, outcome: hit, amount: 1}, per: {event: hit}, is: [77%, 83%]}
  - {never: {event: hit, outcome: miss}}
