about: A signal reaches a monster of an allied faction, and not one of a neutral faction that is as near.
seconds: 3
field: [20, 10]
factions:
  - {id: cult, allies: [monsters], enemies: [players]}
  - {id: beasts, enemies: [players]}
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
  - {id: cultist, hp: 100, wander: 0, faction: cult}
  - {id: bear, hp: 100, wander: 0, faction: beasts}
rules:
  - {monster: ogre, action: signal, signal: alarm}
  - {monster: cultist, action: say, line: roar, conditions: ["signal:alarm"]}
  - {monster: bear, action: say, line: roar, conditions: ["signal:alarm"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
  C: {monster: cultist, at: [13, 3]}
  N: {monster: bear, at: [13, 7]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: C, event: say, reason: signal}, times: 1}
  - {never: {who: N, event: say}}
