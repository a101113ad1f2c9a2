about: With the party gone, nothing that was placed is left.
seconds: 4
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
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
steps:
  - {at: 1.5, who: A, do: leave}
expect:
  - {state: {who: imp, count: 3}, at: 1}
  - {state: {who: imp, count: 0}, at: 4}
