about: A goal takes over only when it is more pressing by the margin.
seconds: 6
field: [20, 10]
stay_awake: true
graphs:
  orc:
    runs: always
    variables: {hunger: 1, fed: no, rested: no}
    do:
      goals: [{name: eat, want: fed, priority: hunger}, {name: sleep, want: rested, priority: 2}]
      margin: 1
      steps: [{name: meal, stand: 60, effects: {fed: yes}}, {name: nap, stand: 60, effects: {rested: yes}}]
monsters: [{id: orc, hp: 100, graph: orc}]
spawns: {M: {monster: orc, at: [10, 5]}}
steps:
  - {at: 2, do: set, target: M, variable: hunger, value: 2.5}
  - {at: 4, do: set, target: M, variable: hunger, value: 3.5}
expect:
  - {state: {who: M, plan: nap, rival: "eat: its priority is"}, from: 0.5, by: 3.9}
  - {state: {who: M, plan: meal}, from: 4.2}
