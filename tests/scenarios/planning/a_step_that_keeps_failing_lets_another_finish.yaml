about: A step that fails does not keep the second method from finishing.
seconds: 20
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
graphs:
  orc:
    variables: {n: 0}
    do: {tasks: {root: [{name: a, do: [{sequence: [{stand: 0.5}, {random: [fail]}]}, fight]}, {name: b, do: [{stand: 3, effects: {n: 1}}, fight]}]}}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, holds: n == 1}, at: 19}
