about: A rule and a layer can ask which state another layer is in, inner machines included.
seconds: 5
field: [10, 10]
graphs:
  moods:
    runs: always
    do:
      layers:
        - states:
            sly:
              do: {states: {lurking: {}}}
              next: [{to: bold, after: 2}]
            bold: {}
        - [{wait_until: in_state:lurking}, {signal: saw}, {wait_until: not in_state:lurking}, {signal: gone}, stand]
monsters:
  - {id: imp, hp: 100, graph: moods}
rules:
  - {monster: imp, action: set_phase, phase: 2, conditions: in_state:bold}
spawns:
  M: {monster: imp, at: [5, 5]}
players:
  A: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: signal, signal: saw}, by: 0.3}
  - {happens: {who: M, event: signal, signal: gone}, from: 2, by: 2.4}
  - {happens: {who: M, event: set_phase, reason: in_state}, from: 2, by: 2.4}
