about: A chase is imagined to bring its target into range.
seconds: 3
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
graphs:
  orc:
    do: {goals: [{want: target_in_range}], steps: [chase], otherwise: stand}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [15, 15]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, plan: chase}, at: 1.3}
