about: A step that meets the goal still ends, and sets its effects.
seconds: 14
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: potion, aim: self, heal: 50, delay_before_atk: 1, delay_after_atk: 1}]
graphs:
  orc:
    variables: {potions: 1}
    do: {goals: [{want: hp > 40%}], steps: [{if: potions > 0, heal: potion, effects: {potions: potions - 1}}], otherwise: stand}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 70}
  - {at: 6, every: 3, who: A, do: hit, target: M, amount: 50}
expect:
  - {happens: {event: heal, who: M}, times: 1}
  - {state: {who: M, holds: potions == 0}, at: 5}
