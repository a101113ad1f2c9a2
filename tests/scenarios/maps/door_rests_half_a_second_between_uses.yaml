about: For 0.5 s after a door has moved, no player can move it.
seconds: 2
tick_rates: [10, 20, 60]
map: |
  .AD.B
objects:
  D: {kind: door}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: open, door: D}
  - {at: 1.4, who: B, do: close, door: D, refused: try_again}
  - {at: 1.6, who: B, do: close, door: D}
expect:
  - {state: {open: D}, from: 1, by: 1.5}
  - {state: {closed: D}, from: 1.6}
