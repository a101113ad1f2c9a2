about: When its target runs out of its home range, a monster turns on the player who has stayed.
seconds: 20
tick_rates: [10, 20, 60]
field: [80, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 1000, home_range: 15}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [6, 5]}
  B: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 500}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: move, to: [70, 5]}
expect:
  - {never: {who: M, event: go_home}}
  - {state: {who: M, target: B}, from: 6}
