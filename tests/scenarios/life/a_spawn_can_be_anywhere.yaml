about: A spawn that is anywhere uses floor that cannot be walked to from its point.
seconds: 1
map: |
  ........#.......
  .A.M....#.......
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
spawns:
  M: {monster: orc, at: M, count: 40, anywhere: yes}
players:
  A: {at: A}
expect:
  - {happens: {who: M, event: spawn, x: [9, 16]}, times: [10, 30]}
  - {happens: {who: M, event: spawn, x: [0, 8]}, times: [10, 30]}
