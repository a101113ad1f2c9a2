about: An `ally_hp_below` rule ignores the monster's own wounds, and holds when an ally is at the value.
seconds: 5
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: ["ally_hp_below:40%"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
  K: {monster: ogre, at: [9, 6]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 90}
  - {at: 2, who: A, do: hit, target: K, amount: 59}
  - {at: 4, who: A, do: hit, target: K, amount: 1}
expect:
  - {state: {who: M, rule: say, why_not: HP 41% is above 40%}, at: 3}
  - {happens: {who: M, event: say, reason: ally_hp_below, value: 40}, from: 4, by: 4.2}
