about: A caster with no legs, whose target ducks behind a wall, turns on another player who stands in the open.
seconds: 20
tick_rates: [10, 20, 60]
map: |
  ..............
  .M..B.........
  ......###.....
  ..............
  ..............
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 10000, speed: 0, style: magic, delay_before_atk: 2, attack_interval: 2.5}
spawns:
  M: {monster: ogre}
players:
  A: {at: [9.3, 1.5]}
  B: {}
steps:
  - {at: 1, every: 2.5, who: A, do: hit, target: M, amount: 100}
  - {at: 1.2, who: B, do: hit, target: M, amount: 1}
  - {at: 1.5, every: 2.5, who: A, do: move, to: [9.3, 3.2]}
  - {at: 3.1, every: 2.5, who: A, do: move, to: [9.3, 1.5]}
expect:
  - {happens: {who: M, event: hit, target: B, outcome: hit}, by: 10}
  - {never: {who: M, event: go_home}}
