about: A graph that a rule runs ends with its plan.
seconds: 6
field: [40, 10]
settings: {fade_in: 0}
graphs:
  retreat: {do: {goals: [{want: target.distance > 7}], steps: [{back_off: 4}, {back_off: 9}]}}
monsters: [{id: orc, hp: 100, wander: 0}]
rules: [{monster: orc, action: run, graph: retreat, hp_below: 50%}]
spawns: {M: {monster: orc, at: [10, 5]}}
players: {A: {at: [9, 5]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 60}]
expect:
  - {order: [{event: plan, count: 1}, {event: finish, result: success}, {who: M, event: hit}]}
