about: A player whose route is cut by a closing door walks on up to it, and stays there when it opens again.
seconds: 5
map: |
  .A..#.......#...
  ....#.......D.X.
  ............#...
objects:
  D: {kind: door, open: yes}
players:
  A: {}
steps:
  - {at: 1, who: A, do: walk, to: X}
  - {at: 1.2, do: close, door: D}
  - {at: 4, do: open, door: D}
expect:
  - {state: {who: A, moving: yes}, from: 1.05, by: 2.6}
  - {state: {who: A, moving: no, x: [11.3, 12], z: [1, 2]}, from: 3.2}
  - {never: {who: A, event: teleported}}
