about: Monsters that fall back break off, heed no hit on the way, keep their wounds and hold at home.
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
      - order: fall_back
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {}
steps:
  - {at: 7, who: A, do: hit, target: imp.1, amount: 30}
expect:
  - {happens: {who: imp, event: stand_down, reason: under_orders}, times: 3}
  - {never: {who: imp, event: chase}, from: 6.3}
  - {state: {who: imp, x: [13, 17], moving: no}, from: 13}
  - {state: {who: imp.1, hp: 70}, at: 16}
