about: A monster whose target walks beyond its target distance during its own long cast finishes it, and follows.
seconds: 14
tick_rates: [10, 20, 60]
field: [60, 10]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: doom, delivery: spell, range: 30, damage: 5, delay_before_atk: 4, cooldown: 60}
monsters:
  - {id: ogre, wander: 0, hp: 1000, skills: [doom], chase: target_distance, target_distance: 12}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [7, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.5, who: A, do: move, to: [25, 5]}
expect:
  - {never: {who: M, event: go_home}}
  - {happens: {who: M, event: hit, skill: attack, outcome: hit}, from: 8}
