about: When the puller hides, the rest of a pack turns on the player who is still killing one of them, and does not go home.
seconds: 20
tick_rates: [10, 20, 60]
field: [60, 20]
settings: {fade_in: 0}
statuses:
  - {id: veiled, effect: hidden, duration: 30}
skills:
  - {id: vanish, aim: self, status: veiled}
monsters:
  - {id: grunt, hp: 1000, wander: 0, grouping: group}
spawns:
  K: {monster: grunt, count: 3, at: [10, 10], radius: 2}
players:
  A: {at: [30, 10]}
  B: {at: [28, 14]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
  - {at: 2, every: 1, who: B, do: hit, target: K.2, amount: 20}
  - {at: 2.5, who: A, do: use, skill: vanish}
expect:
  - {never: {who: K, event: go_home}}
  - {state: {who: K, target: B}, from: 9}
