about: On a navmesh of Detour, an area type keeps a walker out, and a link takes a swimmer that can drop.
seconds: 15
level: ford.bin
map_options: {water_areas: 1}
settings: {fade_in: 0}
movements: [{id: wader, can: [walk, swim, drop]}]
monsters:
  - {id: otter, hp: 100, wander: 0, movement: wader, chase: to_the_end}
  - {id: cat, hp: 100, wander: 0, chase: to_the_end}
spawns:
  O: {monster: otter, at: [2, 0, 1]}
  C: {monster: cat, at: [2, 0, 3]}
players:
  A: {at: [18, 0, 2], hp: 1000}
steps:
  - {at: 1, who: A, do: hit, target: O, amount: 1}
  - {at: 1, who: A, do: hit, target: C, amount: 1}
expect:
  - {happens: {who: O, event: cross, link: drop}}
  - {happens: {who: O, event: hit, target: A}}
  - {state: {who: C, x: [0, 4]}}
