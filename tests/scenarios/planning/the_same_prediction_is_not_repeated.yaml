about: A prediction that has arrived does not announce itself at every thought.
seconds: 6
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
graphs:
  orc:
    do: {predict: [{move_to: chosen}], outcome: 0 - target.distance}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: predict}, times: [1, 10]}
