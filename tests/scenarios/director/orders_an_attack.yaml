about: Under orders, passive monsters come from behind a wall, past their home range.
seconds: 9
map: |
  ..........#.........
  ..........#.........
  ..A.......#....H....
  ..........#.........
  ..........#.........
  ..........#.........
  ....................
settings: {fade_in: 0}
director: fate
graphs:
  plan:
    runs: always
    do:
      - {place: imp, count: 3, group: imps, at: [15, 2], within: 2}
      - wait: 1
      - {order: attack, group: imps}
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
expect:
  - {happens: {who: fate, event: order, order: attack, group: imps, count: 3}}
  - {happens: {who: imp, event: chase, target: A, reason: under_orders, other: fate}, times: 3}
  - {happens: {who: imp, event: hit, target: A}}
  - {never: {event: go_home}}
