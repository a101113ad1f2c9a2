about: A goal with a roll is not dropped by the next roll.
seconds: 10
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
graphs:
  orc:
    variables: {fed: no}
    do: {goals: [{want: fed, if: roll < 50}], steps: [{stand: 2, effects: {fed: yes}}], otherwise: fight}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, holds: fed}, at: 10}
