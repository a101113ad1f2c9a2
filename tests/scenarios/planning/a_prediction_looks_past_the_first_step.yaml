about: A curse does nothing by itself, but makes room for the blow that is worth most.
seconds: 4
field: [40, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses: [{id: cursed, duration: 9}]
skills:
  - {id: jab, range: 9, damage: 10, delay_before_atk: 0.5}
  - {id: curse, range: 9, status: cursed, delay_before_atk: 0.5}
  - {id: reap, range: 9, damage: 50, delay_before_atk: 0.5, cooldown: 60}
graphs:
  witch:
    do:
      predict: [{skill: jab}, {skill: curse}, {if: "target.has_status:cursed", skill: reap}]
      outcome: expected_damage - expected_time
      ahead: 2
monsters: [{id: witch, hp: 100, wander: 0, graph: witch}]
spawns: {M: {monster: witch, at: [10, 5]}}
players: {A: {at: [5, 5]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}]
expect:
  - {happens: {event: cast, skill: curse}, at: 1}
  - {happens: {event: cast, skill: curse}, times: 1}
