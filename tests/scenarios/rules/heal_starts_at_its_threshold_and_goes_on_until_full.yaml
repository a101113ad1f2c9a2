about: A heal first comes at its threshold, then on each cooldown above it too, and pauses only at full HP.
seconds: 15
field: [20, 10]
skills:
  - {id: mend, aim: self, heal: 25, cooldown: 2}
monsters:
  - {id: troll, hp: 100, wander: 0, damage: 0}
rules:
  - {monster: troll, action: heal, skill: mend, hp_below: 40%}
spawns:
  M: {monster: troll, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 59}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
  - {at: 6, every: 2, who: A, do: hit, target: M, amount: 0}
  - {at: 13, who: A, do: hit, target: M, amount: 5}
expect:
  - {never: {who: M, event: cast}, by: 2.95}
  - {happens: {who: M, event: heal, hp: 65}, from: 3, by: 3.2}
  - {happens: {who: M, event: heal, hp: 90}, from: 5, by: 5.3}
  - {happens: {who: M, event: heal, hp: 100}, from: 7, by: 7.4}
  - {never: {who: M, event: cast}, from: 7.5, by: 12.95}
  - {state: {who: M, rule: heal, why_not: HP is full}, at: 11}
  - {happens: {who: M, event: heal, amount: 5}, from: 13, by: 13.2}
