about: A giant whose reach is less than its radius strikes a player from its edge, and does not walk over them.
seconds: 8
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 1000, radius: 4}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [20, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, outcome: hit}}
  - {state: {who: M, distance: [4, 10], to: A}}
