about: A monster that frightens its target beyond its target distance goes after them.
seconds: 14
tick_rates: [10, 20, 60]
field: [80, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: afraid, effect: fear, duration: 4}
skills:
  - {id: scream, range: 40, status: afraid, cooldown: 60}
monsters:
  - {id: ogre, wander: 0, hp: 1000, speed: 2, skills: [scream], chase: target_distance, target_distance: 10}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [6, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, distance: [10, 30], to: A}, at: 5}
  - {never: {who: M, event: go_home}}
