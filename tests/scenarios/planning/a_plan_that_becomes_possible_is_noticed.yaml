about: Once the target is low enough for the finisher to kill, there is a plan.
seconds: 10
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: execute, range: 9, damage: 300, cooldown: 60}]
graphs:
  orc:
    do: {goals: [{name: kill, want: target.hp == 0}], steps: [{skill: execute}], otherwise: stand}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, do: hit, target: A, amount: 800}
expect:
  - {happens: {event: cast, skill: execute}}
