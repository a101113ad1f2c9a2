about: A caster that is faster than a runner keeps up with them, and its basic spells land.
seconds: 25
tick_rates: [10, 20, 60]
field: [200, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 1000, speed: 9, style: magic, delay_before_atk: 1.5, attack_interval: 2.5, chase: to_the_end}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [10, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: move, to: [195, 5]}
expect:
  - {happens: {who: M, event: hit, outcome: hit}, times: [8, 12]}
  - {never: {who: M, event: hit, outcome: out_of_reach}}
