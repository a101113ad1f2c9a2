about: Two directors together keep within placed_per_zone.
seconds: 2
field: [200, 20]
settings: {fade_in: 0, view_range: 20, placed_per_zone: 6}
director: fate
graphs:
  plan:
    runs: always
    do:
      - {place: imp, count: 4, within: 40}
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {at: [5, 10]}
  B: {at: [190, 10]}
expect:
  - {state: {who: fate, count: 2}, at: 1}
  - {state: {who: imp, count: 6}, at: 1}
