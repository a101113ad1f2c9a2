about: A player can neither open nor close a locked door, and an operator can.
seconds: 5
map: |
  .AD.X
objects:
  D: {kind: door, locked: yes}
players:
  A: {}
steps:
  - {at: 1, who: A, do: open, door: D, refused: locked}
  - {at: 1.5, who: A, do: walk, to: X, refused: blocked}
  - {at: 2, do: open, door: D}
  - {at: 3, who: A, do: close, door: D, refused: locked}
  - {at: 3.5, who: A, do: walk, to: X}
expect:
  - {state: {closed: D}, by: 1.9}
  - {state: {open: D}, from: 2}
  - {state: {who: A, distance: [0, 0.01], to: X}, at: 5}
