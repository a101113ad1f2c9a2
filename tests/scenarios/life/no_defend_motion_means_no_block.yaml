about: A monster whose asset has no defend motion takes every skill, and still dodges one stab in five.
seconds: 200
seeds: 2
map: |
  .MA.
assets:
  - {id: beast, motions: [01_walk, 41_hurt]}
skills:
  - {id: slash, damage: 1}
  - {id: stab, damage: 1, motion: 20_stab}
monsters:
  - {id: dummy, hp: 100000, wander: 0, damage: 0, asset: beast}
spawns:
  M: {monster: dummy}
players:
  A: {}
steps:
  - {at: 1, every: 0.2, who: A, do: use, skill: slash, target: M}
  - {at: 1.1, every: 0.2, who: A, do: use, skill: stab, target: M}
expect:
  - {rate: {event: hit, skill: slash, outcome: hit}, per: {event: hit, skill: slash}, is: 100%}
  - {rate: {event: hit, skill: stab, outcome: miss}, per: {event: hit, skill: stab}, is: [17%, 23%]}
