about: A monster with no legs that is shot from beyond its range resets, and is not killed.
seconds: 30
tick_rates: [10, 20, 60]
field: [40, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 100, speed: 0, style: ranged, range: 8}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [20, 5]}
steps:
  - {at: 1, every: 1, who: A, do: hit, target: M, amount: 10}
expect:
  - {never: {who: M, event: death}}
  - {happens: {who: M, event: go_home}, by: 7}
