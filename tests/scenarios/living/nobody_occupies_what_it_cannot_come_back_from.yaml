about: A bed below a ledge is no bed for it.
seconds: 90
map: |
  ........~~........
  ......M.~~..B...A.
  ........~~........
settings: {fade_in: 0}
markers: {B: {slots: 1}}
movements: [{id: spry, can: [walk, drop]}]
terrain: {ledge: {kind: drop, at: [7.5, 1.5], ends_at: 10.5 1.5}}
monsters: [{id: wolf, hp: 100, wander: 0, movement: spry}]
rules: [{monster: wolf, action: occupy, fires: when_calm, uses: 1, arguments: "thing = B; duration = 2"}]
spawns: {M: {monster: wolf}}
players: {A: {}}
expect:
  - {state: {who: M, x: [0, 8]}, at: 90}
