about: A later method becomes the first that holds, and the plan goes on. An earlier one takes over.
seconds: 6
field: [20, 10]
stay_awake: true
graphs:
  orc:
    runs: always
    variables: {mood: 2}
    do:
      tasks:
        day:
          - {name: first, if: mood == 1, do: [{name: a, stand: 60}]}
          - {name: second, if: mood == 2, do: [{name: b, stand: 60}]}
          - {name: third, do: [{name: c, stand: 60}]}
monsters: [{id: orc, hp: 100, graph: orc}]
spawns: {M: {monster: orc, at: [10, 5]}}
steps:
  - {at: 2, do: set, target: M, variable: mood, value: 3}
  - {at: 4, do: set, target: M, variable: mood, value: 1}
expect:
  - {state: {who: M, plan: b, rival: "day/first: `mood == 1` would not hold"}, from: 0.5, by: 3.9}
  - {state: {who: M, plan: a}, from: 4.2}
