about: A pet stops attacking while its owner is on safe floor.
seconds: 14
tick_rates: [10, 20, 60]
map: |
  .M...A....++++
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: ogre, wander: 0, hp: 1000}
  - {id: hound, hp: 10000, speed: 7, damage: 10}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 0.5, who: A, do: use, skill: whistle}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 4, who: A, do: move, to: [12, 0.5]}
expect:
  - {happens: {who: hound, event: hit, target: M}, by: 4}
  - {never: {who: hound, event: hit}, from: 5}
