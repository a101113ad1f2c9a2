about: A direct hit ends the plea, and the monster does not beg again though its rule may repeat.
seconds: 12
field: [20, 10]
lines:
  - {id: mercy, text: Spare me!}
monsters:
  - {id: goblin, hp: 100, wander: 0}
rules:
  - {monster: goblin, action: beg, hp_below: 20%, line: mercy, cooldown: 1}
spawns:
  M: {monster: goblin, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 80}
  - {at: 5.5, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: fight_on, reason: struck_while_begging, other: A}, from: 5.5, by: 5.6}
  - {happens: {who: M, event: hit, target: A}, from: 5.5}
  - {happens: {who: M, event: beg}, times: 1}
  - {state: {who: M, mode: fighting, rule: beg, why_not: has begged}, from: 5.7}
