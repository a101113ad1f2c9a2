about: A method that loses its roll gets another.
seconds: 40
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
seeds: 3
graphs:
  orc:
    do: {tasks: {root: [{name: roar, if: roll < 50, do: [{emote: roar}, {stand: 1}]}]}, otherwise: attack}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: emote}, from: 20}
