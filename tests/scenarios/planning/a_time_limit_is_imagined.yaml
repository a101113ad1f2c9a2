about: A method is not begun if its walk would pass its time limit.
seconds: 4
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
graphs:
  orc:
    do: {tasks: {root: [{name: a, do: [{time_limit: 1, move_to: [50, 10]}, fight]}, {name: b, do: [fight]}]}}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {event: plan, goal: root/a}}
