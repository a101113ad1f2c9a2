about: Each party has one director, which ends with it.
seconds: 9
field: [200, 20]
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
  A: {at: [5, 10]}
  B: {at: [190, 10]}
steps:
  - {at: 2, who: B, do: teleport, to: [8, 10]}
  - {at: 4, who: B, do: teleport, to: [100, 10]}
  - {at: 6, who: A, do: leave}
  - {at: 6, who: B, do: leave}
expect:
  - {state: {who: fate, count: 2}, at: 1.5}
  - {state: {who: fate, count: 1, leader: A}, at: 3.5}
  - {state: {who: fate, count: 2}, at: 5.5}
  - {state: {who: fate, count: 0}, at: 8}
