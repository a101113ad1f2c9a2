about: A `fight_time` rule fires that long after the first blow, not after the spawn.
seconds: 9
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: ["fight_time:5"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: say, why_not: s of 5 s}, at: 7}
  - {never: {event: say}, by: 7.95}
  - {happens: {event: say, reason: fight_time}, from: 8, by: 8.15}
