about: "Half of each hit comes back."
seconds: 4
skills: [{id: thorns, range: 50, effects: "damage(amount)"}]
monsters: [{id: boss, hp: 9000, damage: 1, wander: 0}]
rules: [{monster: boss, action: trigger, skill: thorns, target: event, conditions: hit_in_melee, arguments: amount = event.amount / 2}]
players: {A: {at: [21, 20]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 100}]
expect:
  - {happens: {event: hit, skill: thorns, amount: 50}}
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
spawns: {M: {monster: boss, at: [20, 20]}}
