about: The last step runs to its end.
seconds: 4
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
graphs:
  orc:
    variables: {angry: no}
    do: {goals: [{want: angry}], steps: [{sequence: [{set: {angry: yes}}, {stand: 1}, {emote: roar}]}], otherwise: stand}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: emote}}
