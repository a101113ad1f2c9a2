about: A director places monsters only behind the wall, and says why.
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
      - {if: party_size == 1, place: imp, count: party_size * 5}
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
expect:
  - {happens: {who: fate, event: place, monster: imp, count: 5, reason: compared, in_graph: plan}}
  - {state: {who: imp, count: 5, x: [11, 20], fading: no}, at: 2}
  - {state: {who: A, sees: fate}, at: 2}
