about: A monster that is cut off from home holds, and falls back once there is a way.
seconds: 20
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
objects:
  gate: {kind: door, at: [10.5, 6.5], width: 1, depth: 1, open: yes}
players:
  A: {}
steps:
  - {at: 5.9, do: close, door: gate}
  - {at: 11, do: open, door: gate}
expect:
  - {state: {who: imp, x: [0, 10], moving: no}, from: 7, by: 10.9}
  - {state: {who: imp, x: [13, 17]}, at: 20}
