about: A patrol whose leader respawns far behind walks on, and the newcomer catches up with it.
seconds: 50
tick_rates: [10, 20, 60]
field: [120, 20]
settings: {fade_in: 0, corpse_time: 1, view_range: 100}
monsters:
  - {id: grunt, hp: 100, wander: 0, grouping: group}
spawns:
  K: {monster: grunt, count: 3, at: [10, 10], radius: 1, route: [[40, 10], [110, 10], [10, 10]], regen_time: 25, regen_spread: 0}
players:
  A: {at: [60, 1]}
steps:
  - {at: 2, do: hit, target: K.1, amount: 100}
expect:
  - {state: {who: K.2, x: [40, 110]}, from: 27}
  - {state: {who: K.1, distance: [0, 6], to: K.2}, at: 50}
