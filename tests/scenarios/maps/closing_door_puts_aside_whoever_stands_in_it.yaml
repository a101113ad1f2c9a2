about: A player and a monster that stand in a closing door are each put beside it, on the nearer side.
seconds: 3
field: [9, 3]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
objects:
  D: {kind: door, at: [4.5, 1.5], depth: 3, open: yes}
spawns:
  M: {monster: wolf, at: [1.5, 1.5]}
players:
  A: {at: [4.8, 0.5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.5, who: M, do: teleport, to: [4.2, 2.5]}
  - {at: 1.5, do: close, door: D}
expect:
  - {state: {who: A, x: [5, 5.6], z: [0, 1]}, from: 1.55}
  - {happens: {who: A, event: teleported}, times: 1}
  - {happens: {who: M, event: teleported, x: [3.4, 4], z: [2, 3]}, at: 1.5}
  - {state: {who: M, x: [0, 4]}, from: 1.55}
  - {never: {who: M, event: hit, outcome: hit}}
