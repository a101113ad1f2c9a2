about: Even with both rates at 100%, a monster takes every basic attack.
seconds: 25
map: |
  .MA.
settings: {dodge_rate: 100%, block_rate: 100%}
skills:
  - {id: slash, damage: 1}
monsters:
  - {id: dummy, hp: 1000, wander: 0, damage: 0}
spawns:
  M: {monster: dummy}
players:
  A: {}
steps:
  - {at: 1, every: 1, until: 20, who: A, do: attack, target: M}
  - {at: 22, who: A, do: use, skill: slash, target: M}
expect:
  - {happens: {event: hit, skill: attack, outcome: hit, amount: 10}, times: 20}
  - {happens: {event: hit, skill: slash, outcome: block}, times: 1}
