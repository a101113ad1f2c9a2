about: A monster that a missed charge carries out of its home range turns on the player who is still inside it.
seconds: 10
tick_rates: [10, 20, 60]
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: rush, delivery: charge, range: 15, damage: 5, delay_before_atk: 1, cooldown: 60}
monsters:
  - {id: ogre, wander: 0, hp: 1000, skills: [rush], home_range: 10}
spawns:
  M: {monster: ogre, at: [5, 10]}
players:
  A: {at: [17, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.9, who: A, do: move, to: [11, 16]}
expect:
  - {never: {who: M, event: go_home}}
  - {happens: {who: M, event: hit, skill: attack, outcome: hit}}
