about: A door on a mesh puts those in it beside it on the same floor, and does not move a player below it.
seconds: 2
level: levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
objects:
  D: {kind: door, at: [6, 4, 6], width: 0.4, depth: 12, open: yes}
spawns:
  M: {monster: wolf, at: [3, 4, 6]}
players:
  A: {at: [6.1, 4, 4]}
  B: {at: [6, 0, 4]}
steps:
  - {at: 1, who: M, do: teleport, to: [5.9, 4, 8]}
  - {at: 1, do: close, door: D}
expect:
  - {happens: {who: A, event: teleported, x: [6.2, 7.2], y: [3.85, 4.25], z: [3.5, 4.5]}, at: 1}
  - {happens: {who: M, event: teleported, x: [4.8, 5.8], y: [3.85, 4.25], z: [7.5, 8.5]}, at: 1}
  - {never: {who: B, event: teleported}}
