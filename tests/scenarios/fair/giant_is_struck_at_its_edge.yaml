about: A swordsman 0.3 m from the body of a giant of 4 m radius can strike it.
seconds: 3
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: giant, hp: 1000, wander: 0, radius: 4, reach: 6}
spawns:
  M: {monster: giant, at: [10, 10]}
players:
  A: {at: [14.3, 10]}
steps:
  - {at: 1, who: A, do: attack, target: M}
expect:
  - {happens: {who: A, event: hit, target: M}}
