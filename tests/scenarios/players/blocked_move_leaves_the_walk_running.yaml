about: A straight move through a wall and a walk to an island are refused, and the walk under way goes on.
seconds: 6
map: |
  A.....#.X.~~~
  ......#...~Y~
  ..........~~~
players:
  A: {}
steps:
  - {at: 1, who: A, do: move, to: X, refused: blocked}
  - {at: 2, who: A, do: walk, to: X}
  - {at: 2.2, who: A, do: walk, to: Y, refused: blocked}
  - {at: 2.4, who: A, do: walk, to: [6.5, 0.5], refused: blocked}
expect:
  - {state: {who: A, moving: no, x: 0.5}, by: 1.95}
  - {happens: {who: A, event: move}, times: 1}
  - {state: {who: A, distance: [0, 0.01], to: X}, from: 4.5}
