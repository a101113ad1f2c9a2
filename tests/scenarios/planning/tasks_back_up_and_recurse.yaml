about: The first method would leave too little for the last step, so it backs up. A task counts down by calling itself.
seconds: 3
field: [20, 10]
stay_awake: true
graphs:
  orc:
    runs: always
    variables: {coins: 5, left: 3}
    do:
      tasks:
        day: [{do: [{task: eat}, {task: work}, {name: rent, if: coins >= 4, stand: }]}]
        eat:
          - {name: feast, do: [{emote: feast, effects: {coins: coins - 5}}]}
          - {name: crust, do: [{emote: crust, effects: {coins: coins - 4}}]}
        work:
          - {if: left == 0, do: []}
          - {if: left > 0, do: [{name: dig, stand: 0.5, effects: {coins: coins + 1, left: left - 1}}, {task: work}]}
monsters: [{id: orc, hp: 100, graph: orc}]
spawns: {M: {monster: orc, at: [10, 5]}}
expect:
  - {state: {who: M, plan: dig > dig > dig > rent}, at: 0.3}
  - {never: {event: emoted, emote: feast}}
  - {state: {who: M, plan: rent, holds: coins == 4}, at: 3}
