about: A director places no more than its budget, and a death makes room.
seconds: 5
map: |
  ..........#.........
  ..........#.........
  ..A.......#....H....
  ..........#.........
  ..........#.........
  ..........#.........
  ....................
settings: {fade_in: 0, placed_per_director: 4}
director: fate
graphs:
  plan:
    runs: always
    do:
      - {do: [{place: imp, count: 9, optional: yes}, {wait: 1}], loop: forever}
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
steps:
  - {at: 2.5, do: hit, target: imp, amount: 100}
expect:
  - {state: {who: imp, count: 4}, from: 0.5, by: 2.4}
  - {happens: {who: fate, event: place, count: 1}, from: 2.5, times: 1}
  - {happens: {who: fate, event: wait, reason: budget_spent}, times: 1}
