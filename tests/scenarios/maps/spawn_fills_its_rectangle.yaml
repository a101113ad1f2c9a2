about: Monsters appear all over a rectangular area, out to its corners, and nowhere else.
seconds: 0.5
field: [30, 20]
monsters:
  - {id: rat, hp: 10, wander: 0}
spawns:
  K: {monster: rat, count: 200, at: [15, 10], width: 20, depth: 4}
players:
  A: {at: [1, 1]}
expect:
  - {state: {who: K, count: 200, x: [5, 25], z: [8, 12]}, at: 0.5}
  - {happens: {who: K, event: spawn, x: [5, 8], z: [8, 9]}}
  - {happens: {who: K, event: spawn, x: [22, 25], z: [11, 12]}}
