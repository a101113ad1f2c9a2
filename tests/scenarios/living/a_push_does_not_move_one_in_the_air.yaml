about: It finishes its jump.
seconds: 5
map: |
  ...~~~~~~~~........
  .M.~~~~~~~~......A.
  ...~~~~~~~~........
settings: {fade_in: 0, block_rate: 0%}
movements: [{id: spry, can: [walk, jump]}]
terrain: {ledge: {kind: jump, at: [2.5, 1.5], ends_at: 11.5 1.5}}
skills: [{id: shove, range: 30, effects: push(3)}]
monsters: [{id: wolf, hp: 100, wander: 0, movement: spry}]
spawns: {M: {monster: wolf}}
players: {A: {}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1},{at: 1.5, who: A, do: use, skill: shove, target: M}]
expect:
  - {state: {who: M, x: [0,5]}, at: 1.55}
