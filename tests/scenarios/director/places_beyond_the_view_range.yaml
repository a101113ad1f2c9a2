about: On open ground, monsters can appear only farther off than a player sees.
seconds: 2
field: [90, 90]
settings: {fade_in: 0, view_range: 20}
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
  A: {at: [45, 45]}
expect:
  - {state: {who: imp, count: 4, distance: [22, 40], to: A}, at: 1}
