about: A strong skill with no wind-up beats a weak blow in damage a second.
seconds: 5
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: skyfall, range: 30, area: 3, damage: 300, cooldown: 5}]
graphs:
  orc:
    do: {predict: [{skill: skyfall, at: chosen}, attack], outcome: expected_damage / expected_time}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: cast, skill: skyfall}}
