about: It would have no way back, so it only looks.
seconds: 90
map: |
  ........~~........
  .M......~~......A.
  ........~~........
settings: {fade_in: 0}
movements: [{id: spry, can: [walk, drop]}]
terrain: {ledge: {kind: drop, at: [7.5, 1.5], ends_at: 10.5 1.5}}
skills: [{id: whistle, aim: self, noise: 20}]
monsters: [{id: wolf, hp: 100, wander: 0, movement: spry, hearing: 1}]
spawns: {M: {monster: wolf}}
players: {A: {}}
steps: [{at: 1, who: A, do: use, skill: whistle}]
expect:
  - {state: {who: M, x: [0, 3]}, at: 90}
