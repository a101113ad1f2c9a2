about: why names the margin.
seconds: 5
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
graphs:
  orc:
    variables: {h: 1, fed: no, r: no}
    do: {goals: [{name: eat, want: fed, priority: h}, {name: sleep, want: r, priority: 2}], margin: 5, steps: [{stand: 60, effects: {fed: yes}}, {stand: 60, effects: {r: yes}}]}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: h, value: 6}
expect:
  - {state: {who: M, rival: margin}, at: 4}
