about: When a door closes ahead of a chaser, it takes the other way without giving up.
seconds: 8
tick_rates: [10, 20, 60]
map: |
  ........#.....
  .M......D...A.
  ........#.....
  ........#.....
  ........#.....
  ........#.....
  ..............
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
objects:
  D: {kind: door, open: yes}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: close, door: D}
expect:
  - {state: {who: M, x: [4.5, 6], z: [1, 2]}, at: 2}
  - {state: {who: M, z: [5, 7]}, at: 3.5}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, from: 4.5, by: 5.6}
  - {never: {who: M, event: go_home}}
