about: A caster whose target ducks behind a wall during each 2 s cast comes round the wall, and is not shot to death for free.
seconds: 30
tick_rates: [10, 20, 60]
map: |
  ..............
  .M......1.....
  ......###.....
  ........2.....
  ..............
settings: {fade_in: 0}
classes:
  - {id: archer, hp: 1000, range: 15, damage: 10}
monsters:
  - {id: mage, hp: 100, wander: 0, style: magic, delay_before_atk: 2, attack_interval: 2.5}
spawns:
  M: {monster: mage}
players:
  A: {class: archer, at: [9.3, 1.5]}
steps:
  - {at: 1, every: 2.5, who: A, do: attack, target: M, refused: maybe}
  - {at: 1.5, every: 2.5, who: A, do: move, to: [9.3, 3.2]}
  - {at: 3.1, every: 2.5, who: A, do: move, to: [9.3, 1.5]}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: hit}, by: 15}
