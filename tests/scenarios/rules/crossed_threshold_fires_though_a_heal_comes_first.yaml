about: When one hit crosses a heal's threshold and a lower one, the lower still fires after the heal has lifted HP above it.
seconds: 7
field: [20, 10]
skills:
  - {id: mend, aim: self, heal: 60, delay_before_atk: 0.5}
  - {id: slam, damage: 30}
monsters:
  - {id: troll, hp: 100, wander: 0}
rules:
  - {monster: troll, action: heal, skill: mend, hp_below: 50%}
  - {monster: troll, action: skill, skill: slam, hp_below: 30%}
spawns:
  M: {monster: troll, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2.7, who: A, do: hit, target: M, amount: 74}
expect:
  - {order: [{who: M, event: heal, hp: 85}, {who: M, event: cast, skill: slam, reason: hp_below}]}
  - {happens: {who: M, event: cast}, times: 2}
