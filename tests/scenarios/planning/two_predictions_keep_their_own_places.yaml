about: Two predictions keep their own places.
seconds: 10
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: blast, range: 30, area: 2, damage: 3}]
graphs:
  orc:
    do: {layers: [{predict: [{sequence: [{stand: 1}, {move_to: chosen}, stand], among: [[30, 10]]}], outcome: x}, [{wait: 0.5}, {predict: [{trigger: blast, at: chosen}], outcome: expected_hits}, {wait: 30}]]}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, x: [29, 31]}, at: 9}
