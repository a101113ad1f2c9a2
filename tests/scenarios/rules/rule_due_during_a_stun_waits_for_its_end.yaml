about: A threshold and an event that come with a stun both fire when it ends, and the flight then lasts its full time.
seconds: 12
field: [50, 20]
settings: {block_rate: 0}
statuses:
  - {id: dazed, effect: stun, duration: 3}
skills:
  - {id: bash, damage: 70, status: dazed}
lines:
  - {id: ouch, text: Ouch!}
monsters:
  - {id: hare, hp: 100, wander: 0}
rules:
  - {monster: hare, action: flee, hp_below: 30%}
  - {monster: hare, action: say, line: ouch, conditions: ["hit_by:bash"]}
spawns:
  M: {monster: hare, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: use, skill: bash, target: M}
expect:
  - {state: {who: M, rule: flee, why_not: under stun}, from: 1.1, by: 3.9}
  - {happens: {who: M, event: flee}, from: 4, by: 4.2}
  - {happens: {who: M, event: say}, from: 4, by: 4.3}
  - {state: {who: M, mode: fleeing}, from: 4.2, by: 10.9}
