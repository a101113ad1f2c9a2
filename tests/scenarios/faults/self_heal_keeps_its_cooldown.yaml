about: A monster that heals 75 every 6 s outlasts 12 damage a second, but never heals sooner than its cooldown allows.
seconds: 61
field: [9, 9]
settings: {fade_in: 0}
skills:
  - {id: mend, aim: self, heal: 75, cooldown: 6}
monsters:
  - {id: troll, hp: 140, wander: 0, damage: 1, delay_before_atk: 0, delay_after_atk: 0}
rules:
  - {monster: troll, action: heal, skill: mend, hp_below: 50%}
spawns:
  M: {monster: troll, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, every: 1, who: A, do: hit, target: M, amount: 12}
expect:
  - {never: {who: M, event: heal}, by: 5.9}
  - {order: [{who: M, event: heal}, {who: M, event: heal}], gap: [6, 6.3]}
  - {happens: {who: M, event: heal}, times: [9, 10]}
  - {never: {who: M, event: death}}
