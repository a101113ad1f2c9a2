about: A player opens a door from just under 3 m, and not from farther.
seconds: 3
map: |
  ......D..
objects:
  D: {kind: door}
players:
  A: {at: [2.4, 0.5]}
  B: {at: [3.6, 0.5]}
steps:
  - {at: 1, who: A, do: open, door: D, refused: out_of_range}
  - {at: 2, who: B, do: open, door: D}
expect:
  - {state: {closed: D}, by: 1.9}
  - {state: {open: D}, from: 2}
