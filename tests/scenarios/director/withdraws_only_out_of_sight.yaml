about: Withdrawn monsters finish their fight, and then leave where nobody sees it.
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
      - {place: imp, count: 3, group: imps, at: [15, 2], within: 2}
      - order: attack
      - wait: 6
      - withdraw
      - wait: 2
      - order: fall_back
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
expect:
  - {happens: {who: fate, event: withdraw, count: 3}}
  - {state: {who: imp, count: 3}, from: 1, by: 9.5}
  - {happens: {who: imp, event: remove, why: dismissed}, from: 9.5, times: 3}
