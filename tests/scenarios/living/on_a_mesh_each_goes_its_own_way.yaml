about: A bat crosses the pit, a wolf drops into the yard, an eel stays in the pool, and an ogre does not fit the arch.
seconds: 12
level: quarry.obj
settings: {fade_in: 0}
movements: [{id: wings, can: fly}, {id: fins, can: swim}, {id: spry, can: [walk, drop]}, {id: large, width: 4}]
terrain:
  pit: {kind: gap, at: [23, 0, 5], width: 8, depth: 10}
  pool: {kind: water, at: [23, 0, 15], width: 6, depth: 10}
  ledge: {kind: drop, at: [15, 4, 21], ends_at: 15 0 18.5}
monsters:
  - {id: beast, hp: 100, wander: 0}
  - {id: bat, base: beast, movement: wings}
  - {id: eel, base: beast, movement: fins}
  - {id: wolf, base: beast, movement: spry}
  - {id: ogre, base: beast, movement: large}
spawns:
  B: {monster: bat, at: [30, 0, 5]}
  E: {monster: eel, at: [24, 0, 16]}
  W: {monster: wolf, at: [15, 4, 26]}
  O: {monster: ogre, at: [4, 0, 10]}
  K: {monster: beast, at: [4, 0, 6]}
  L: {monster: beast, at: [32, 0, 8]}
players: {A: {at: [15, 0, 10], hp: 5000}}
steps:
  - {at: 1, who: A, do: hit, target: B, amount: 1}
  - {at: 1, who: A, do: hit, target: E, amount: 1}
  - {at: 1, who: A, do: hit, target: W, amount: 1}
  - {at: 1, who: A, do: hit, target: O, amount: 1}
  - {at: 1, who: A, do: hit, target: K, amount: 1}
  - {at: 1, who: A, do: hit, target: L, amount: 1}
expect:
  - {happens: {who: B, event: hit, target: A}}
  - {order: [{who: W, event: cross, link: drop}, {who: W, event: hit, target: A}]}
  - {happens: {who: K, event: hit, target: A}}
  - {state: {who: E, x: [20, 26]}}
  - {state: {who: O, x: [0, 9]}}
  - {state: {who: L, x: [26, 36]}}
  - {never: {who: O, event: hit}}
