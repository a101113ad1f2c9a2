about: An area that touches the body of a giant hurts it, although its centre is outside.
seconds: 3
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: nova, range: 10, area: 3, damage: 10}
monsters:
  - {id: giant, hp: 1000, wander: 0, radius: 4}
  - {id: rat, hp: 100, wander: 0}
spawns:
  M: {monster: giant, at: [10, 10]}
  R: {monster: rat, at: [16, 10]}
players:
  A: {at: [22, 10]}
steps:
  - {at: 1, who: A, do: use, skill: nova, target: R}
expect:
  - {happens: {who: A, event: hit, target: M, amount: 10}}
