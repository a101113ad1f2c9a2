about: Where kiting is not allowed, a slower monster resets rather than be run to death.
seconds: 23
tick_rates: [10, 20, 60]
field: [200, 10]
settings: {fade_in: 0, kiting_allowed: no}
monsters:
  - {id: ogre, wander: 0, hp: 200, speed: 3, chase: to_the_end}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [15, 5]}
steps:
  - {at: 1, every: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 1, who: A, do: move, to: [195, 5]}
expect:
  - {never: {who: M, event: death}}
  - {happens: {who: M, event: go_home}, by: 10}
