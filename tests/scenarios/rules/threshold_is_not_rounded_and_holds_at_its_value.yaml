about: One HP in two thousand million above a threshold does not hold, and exactly the value does.
seconds: 4
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: titan, hp: 2000000000, wander: 0}
rules:
  - {monster: titan, name: share, action: say, line: roar, hp_below: 3000}
  - {monster: titan, name: percent, action: say, line: roar, hp_below: 30%}
spawns:
  M: {monster: titan, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1399999999}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {event: say}, by: 2.95}
  - {happens: {event: say, reason: hp_below}, from: 3, by: 3.2, times: 2}
