about: When its player dies, a director stays with the rest of the party.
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
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
  B: {at: [4, 4]}
steps:
  - {at: 1.5, do: hit, target: A, amount: 1000}
expect:
  - {state: {who: fate.1, leader: B}, from: 2.1}
