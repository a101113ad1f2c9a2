about: A monster that a blow throws beyond its target distance comes back.
seconds: 8
tick_rates: [10, 20, 60]
field: [40, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 1000, chase: target_distance, target_distance: 8}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, every: 1, until: 3, who: A, do: hit, target: M, amount: 1}
  - {at: 3.1, who: M, do: teleport, to: [20, 5]}
expect:
  - {never: {who: M, event: go_home}}
  - {happens: {who: M, event: hit, outcome: hit}, from: 5}
