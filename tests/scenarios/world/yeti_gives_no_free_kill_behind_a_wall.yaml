about: A yeti that is shot by someone whom it cannot get at resets.
seconds: 10
content: ../../../config/world
map: |
  ..............#....
  ..............#....
  ..............#....
  ..............#....
  ..............#....
settings: {fade_in: 0}
spawns:
  M: {monster: yeti, at: [10, 2]}
players:
  A: {at: [17, 2]}
steps:
  - {at: 1, every: 1, until: 6, who: A, do: hit, target: M, amount: 10}
expect:
  - {happens: {who: M, event: go_home}, from: 6, by: 7.5}
