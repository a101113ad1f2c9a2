about: A monster that holds stays where it is under attack, with no reset, until it is left to itself.
seconds: 12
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
      - order: hold
      - wait: 9
      - order: at_will
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: imp.1, amount: 1}
expect:
  - {never: {who: imp, event: move}, by: 9}
  - {happens: {who: imp, event: wait, reason: under_orders}}
  - {never: {event: go_home}, by: 9}
  - {happens: {who: imp.1, event: move}, from: 9}
