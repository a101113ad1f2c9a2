about: A monster that is frightened out of its home range comes back to the fight.
seconds: 20
tick_rates: [10, 20, 60]
field: [80, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: afraid, effect: fear, duration: 6}
skills:
  - {id: scream, range: 40, status: afraid}
monsters:
  - {id: ogre, wander: 0, hp: 1000, home_range: 10, chase: [home_range, target_distance], target_distance: 10}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: scream, target: M}
expect:
  - {state: {who: M, distance: [15, 30], to: A}, at: 8}
  - {never: {who: M, event: go_home}}
  - {happens: {who: M, event: hit, outcome: hit}, from: 10}
