about: A player who steps off safe floor only to shoot, and is back before the monster arrives, cannot kill it.
seconds: 60
tick_rates: [10, 20, 60]
map: |
  .M..........A++++
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, delay_before_atk: 1.2, wander: 0, hp: 200, speed: 2}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, every: 3, who: A, do: hit, target: M, amount: 20}
  - {at: 1.1, every: 3, who: A, do: move, to: [14, 0.5]}
  - {at: 3.1, every: 3, who: A, do: move, to: [12.5, 0.5]}
expect:
  - {never: {who: M, event: death}}
  - {happens: {who: M, event: go_home}}
