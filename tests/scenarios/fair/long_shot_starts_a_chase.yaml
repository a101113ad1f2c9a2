about: A monster shot from a little beyond its target_distance comes for the archer, and does not reset on the spot.
seconds: 10
tick_rates: [10, 20, 60]
field: [60, 10]
settings: {fade_in: 0}
classes:
  - {id: archer, hp: 1000, range: 30, damage: 30}
monsters:
  - {id: wolf, hp: 100, wander: 0, chase: target_distance}
spawns:
  M: {monster: wolf, at: [5, 5]}
players:
  A: {class: archer, at: [32, 5]}
steps:
  - {at: 1, who: A, do: attack, target: M}
expect:
  - {never: {who: M, event: go_home}}
  - {happens: {who: M, event: hit, target: A, outcome: hit}}
