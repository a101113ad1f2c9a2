about: An order reaches the spawns of that group, and no others.
seconds: 3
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
      - {order: attack, group: gate}
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
spawns:
  H: {monster: imp, group_name: gate}
  J: {monster: imp, at: [17, 1]}
players:
  A: {}
expect:
  - {happens: {who: H, event: chase, reason: under_orders}}
  - {never: {who: J, event: chase}}
