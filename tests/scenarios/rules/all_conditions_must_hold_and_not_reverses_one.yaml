about: A rule with a threshold and a reversed test fires only once the first holds and the second does not.
seconds: 6
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: ["hp_below:50%", "not listed:2"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
  C: {at: [17, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 2, who: B, do: hit, target: M, amount: 40}
  - {at: 4, who: B, do: leave}
expect:
  - {state: {who: M, rule: say, why_not: HP 90% is above 50%}, at: 1.5}
  - {state: {who: M, rule: say, why_not: "listed:2 holds, and must not"}, at: 3}
  - {happens: {event: say}, from: 4, by: 4.2}
