about: Half of 7 HP is 3.5, so a 50% rule does not hold at 4 HP and does at 3.
seconds: 4
field: [20, 10]
lines:
  - {id: squeak, text: Eek!}
monsters:
  - {id: rat, hp: 7, wander: 0}
rules:
  - {monster: rat, action: say, line: squeak, hp_below: 50%}
spawns:
  M: {monster: rat, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 3}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: say, why_not: HP 57.14% is above 50%}, at: 2}
  - {happens: {event: say}, from: 3, by: 3.1}
