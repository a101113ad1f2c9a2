about: A player on a ramp whose route is cut by a door upstairs walks on up to it.
seconds: 5
level: levels/storeys.obj
objects:
  D: {kind: door, at: [6, 4, 6], width: 0.4, depth: 12, open: yes}
players:
  A: {at: [22, 0, 1.5]}
steps:
  - {at: 1, who: A, do: walk, to: [2, 4, 6]}
  - {at: 1.5, do: close, door: D}
expect:
  - {state: {who: A, moving: yes}, from: 1.05, by: 3.4}
  - {state: {who: A, moving: no, x: [6.2, 7.2], y: [3.85, 4.25]}, from: 4.2}
