about: Its home stays at the end of a route that is walked once.
seconds: 900
field: [80,80]
settings: {corpse_time: 1, fade_in: 0, wander_pause: 1, view_range: 200}
markers:
  a: {set: road, order: 1, at: [35, 40]}
  c: {set: road, order: 3, at: [40, 40]}
monsters: [{id: man, hp: 100, wander: 3, wander_speed: 4}]
spawns: {M: {monster: man, at: [35, 40], patrol: road, patrol_mode: once}}
players: {A: {at: [15, 15]}}
expect:
  - {state: {who: M, distance: [0,15], to: c}, from: 8}
