about: One jumps the ditch and back. The other cannot reach its attacker, and gives up.
seconds: 30
map: |
  ........~~........
  .M......~~......A.
  .K......~~........
settings: {fade_in: 0}
movements: [{id: spry, can: [walk, jump]}]
terrain: {ditch: {kind: jump, at: [7.5, 1.5], ends_at: 10.5 1.5}}
monsters: [{id: cow, hp: 100, wander: 0}, {id: goat, base: cow, movement: spry}]
spawns: {M: {monster: goat}, K: {monster: cow}}
players: {A: {}, B: {at: [17.5, 0.5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: hit, target: K, amount: 1}
  - {at: 15, who: A, do: leave}
expect:
  - {happens: {who: M, event: hit, target: A}, by: 7}
  - {happens: {who: M, event: cross, link: jump}, times: 2}
  - {state: {who: M, x: [1, 2], mode: idle}, at: 30}
  - {state: {who: K, x: [0, 8]}}
  - {happens: {who: K, event: go_home}, by: 15}
