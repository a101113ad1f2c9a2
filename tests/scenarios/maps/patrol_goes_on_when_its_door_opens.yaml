about: A patrol whose way is closed keeps to its side of the door, and walks its whole route once that opens.
seconds: 22
map: |
  .....#.....
  .M...D...X.
  .....#..A..
monsters:
  - {id: sentry, hp: 100, wander_speed: 2}
objects:
  D: {kind: door, open: yes}
spawns:
  M: {monster: sentry, route: [X, M]}
players:
  A: {}
steps:
  - {at: 1, do: close, door: D}
  - {at: 8, do: open, door: D}
expect:
  - {state: {who: M, mode: idle, x: [1, 5]}, from: 0.1, by: 8}
  - {order: [{who: M, event: move, x: 9.5}, {who: M, event: move, x: 1.5}, {who: M, event: move, x: 9.5}], from: 8}
  - {never: {who: M, event: teleported}}
