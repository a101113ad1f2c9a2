about: On open ground a placing fails, and says why.
seconds: 3
field: [20, 20]
settings: {fade_in: 0}
director: fate
graphs:
  plan:
    runs: always
    do:
      - {place: imp, invert: yes}
      - signal: failed
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
players:
  A: {at: [10, 10]}
expect:
  - {never: {who: imp, event: spawn}}
  - {happens: {who: fate, event: signal}}
  - {happens: {who: fate, event: wait, reason: nowhere_unseen}, times: 1}
