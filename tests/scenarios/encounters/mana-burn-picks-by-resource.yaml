about: It drains whoever has most mana.
seconds: 4
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
resources: [{id: mana}]
picks: [{id: fullest, rank: "it.resource:mana"}]
skills: [{id: burn, range: 40, effects: ["damage(it.resource:mana / 2)", "resource(mana, -80)"]}, {id: spend, aim: self, costs: mana = 50}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: skill, skill: burn, target: fullest, first_delay: 2, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [36, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
  - {at: 2, who: T, do: use, skill: spend}
expect:
  - {state: {who: P, hp: 950, holds: "resource:mana == 20"}, at: 4}
