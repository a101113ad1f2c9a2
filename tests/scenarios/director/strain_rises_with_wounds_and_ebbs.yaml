about: Losing 40% of HP is a strain of 40, which starts to ebb 3 s later.
seconds: 16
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
      - wait_until: strain >= 39
      - signal: high
      - wait_until: strain <= 20
      - signal: low
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
steps:
  - {at: 2, do: hit, target: A, amount: 400}
expect:
  - {happens: {who: fate, event: signal, signal: high}, from: 2, by: 2.2}
  - {happens: {who: fate, event: signal, signal: low}, from: 14.9, by: 15.2}
