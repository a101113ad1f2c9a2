about: A cast under way is not paid for twice.
seconds: 10
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
resources: [{id: mana, maximum: 20}]
skills: [{id: bolt, range: 9, damage: 3, costs: mana = 10, delay_before_atk: 0.5, delay_after_atk: 1}, {id: nuke, range: 9, damage: 30, costs: mana = 10}]
graphs:
  orc:
    do: {tasks: {root: [{name: combo, if: "resource:mana >= 20", do: [{skill: bolt}, {skill: nuke}]}], }, otherwise: stand}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end, resources: mana}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: cast, skill: nuke}}
