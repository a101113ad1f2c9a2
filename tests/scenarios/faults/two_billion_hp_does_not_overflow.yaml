about: Thresholds, healing, damage factors and threat stay exact at two billion HP.
seconds: 9
field: [9, 9]
settings: {fade_in: 0}
statuses:
  - {id: mighty, effect: damage_dealt, factor: 10000%, duration: 60}
skills:
  - {id: rage, aim: self, status: mighty}
monsters:
  - {id: titan, hp: 2000000000, wander: 0, damage: 900000000, attack_interval: 5, delay_before_atk: 0}
rules:
  - {monster: titan, action: buff, skill: rage, hp_below: 30%}
spawns:
  M: {monster: titan, at: [4, 4]}
players:
  A: {at: [5, 4], hp: 2000000000}
steps:
  - {at: 2, who: A, do: hit, target: M, amount: 1399999999}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
  - {at: 4, do: heal, target: M, amount: 2000000000}
  - {at: 5, who: A, do: hit, target: M, amount: 1999999999}
expect:
  - {never: {who: M, event: cast}, by: 2.95}
  - {happens: {who: M, event: cast, skill: rage}, from: 3, by: 3.3}
  - {state: {who: M, hp: 2000000000}, at: 4.5}
  - {state: {who: M, hp: 1, threat: [3399999000, 3400001000], of: A}, at: 5.5}
  - {happens: {who: A, event: death, killer: M}, from: 7, by: 7.5}
