about: With no effects written, it knows that it must drink before a second bolt, and that a nuke cannot be cast twice.
seconds: 8
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
resources: [{id: mana, maximum: 10}]
skills:
  - {id: bolt, range: 9, damage: 30, costs: mana = 10, delay_before_atk: 0.5}
  - {id: nuke, range: 9, damage: 45, cooldown: 60, delay_before_atk: 0.1}
  - {id: drink, aim: self, delay_before_atk: 0.5, effects: "resource(mana, 10)"}
graphs:
  mage:
    do:
      goals: [{want: target.hp_points <= 0}]
      steps: [{skill: nuke}, {skill: bolt}, {skill: drink, effects: {"resource:mana": 10}}]
monsters: [{id: mage, hp: 100, wander: 0, graph: mage, resources: mana}]
spawns: {M: {monster: mage, at: [10, 5]}}
players: {A: {at: [5, 5], hp: 100}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}]
expect:
  - {happens: {event: plan, count: 4}, at: 1}
  - {order: [{event: cast, skill: bolt}, {event: cast, skill: drink}, {event: cast, skill: bolt}, {who: A, event: death}]}
  - {happens: {event: cast, skill: nuke}, times: 1}
