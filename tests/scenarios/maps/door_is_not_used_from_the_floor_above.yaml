about: A player cannot open a door on the floor below.
seconds: 3
level: levels/dead_end.obj
objects:
  D: {kind: door, at: [6, 0, 1], width: 0.4, depth: 2}
players:
  A: {at: [5, 3, 1]}
  B: {at: [4, 0, 1]}
steps:
  - {at: 1, who: A, do: open, door: D, refused: out_of_range}
  - {at: 2, who: B, do: open, door: D}
expect:
  - {state: {closed: D}, by: 1.9}
  - {state: {open: D}, from: 2}
