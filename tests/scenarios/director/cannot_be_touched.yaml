about: A director cannot be attacked, hurt or removed.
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
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
steps:
  - {at: 1, who: A, do: attack, target: fate, refused: unknown_target}
  - {at: 1.2, who: A, do: hit, target: fate, amount: 5}
  - {at: 1.4, do: remove, target: fate}
expect:
  - {state: {who: fate, count: 1, hp: 1}, from: 0.5}
