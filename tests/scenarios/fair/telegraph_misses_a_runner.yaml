about: A monster stands for a marked blow, and a runner gets clear of it.
seconds: 5
tick_rates: [10, 20, 60]
field: [60, 10]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: slam, range: 3, area: 2, telegraph: yes, damage: 50, delay_before_atk: 1.5, cooldown: 60}
monsters:
  - {id: ogre, wander: 0, hp: 1000, speed: 9, skills: [slam]}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [6, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.3, who: A, do: move, to: [55, 5]}
expect:
  - {happens: {who: M, event: swing, skill: slam}, by: 1.2}
  - {state: {who: M, moving: no}, from: 1.3, by: 2.4}
  - {never: {who: M, event: hit, skill: slam, outcome: hit}}
