about: A monster that holds in a fight, and is withdrawn, fights it out and leaves.
seconds: 14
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
      - wait: 2
      - withdraw
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: imp.1, amount: 1}
expect:
  - {state: {who: imp, count: 0}, at: 14}
