about: A member of a group is not drawn to a fight that is beyond its own home range.
seconds: 8
tick_rates: [10, 20, 60]
field: [80, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, hp: 100, wander: 0, home_range: 15}
spawns:
  M: {monster: ogre, at: [10, 5], group_name: band}
  N: {monster: ogre, at: [60, 5], group_name: band}
players:
  A: {at: [8, 5]}
steps:
  - {at: 0.2, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, mode: fighting}, from: 1}
  - {never: {who: N, event: chase}, by: 4}
