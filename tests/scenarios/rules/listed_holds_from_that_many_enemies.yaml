about: A `listed:3` rule waits for the third enemy on the aggro list.
seconds: 4
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: ["listed:3"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
  C: {at: [17, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: B, do: hit, target: M, amount: 1}
  - {at: 3, who: C, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: say, why_not: 2 on its aggro list is fewer than 3}, at: 2.5}
  - {happens: {event: say, reason: listed, value: 3}, from: 3, by: 3.15}
