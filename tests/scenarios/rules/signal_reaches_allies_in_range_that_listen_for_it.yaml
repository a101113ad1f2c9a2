about: A signal sets off the rule that names it in allies within its radius, and in nobody else.
seconds: 3
field: [40, 20]
factions:
  - {id: beasts}
lines:
  - {id: aye, text: Aye!}
monsters:
  - {id: chief, hp: 100, wander: 0}
  - {id: orc, hp: 100, wander: 0}
  - {id: parrot, hp: 100, wander: 0, faction: beasts}
rules:
  - {monster: chief, action: signal, signal: rally, radius: 12, conditions: [on_engage]}
  - {monster: orc, name: rally, action: say, line: aye, conditions: ["signal:rally"]}
  - {monster: orc, name: retreat, action: say, line: aye, conditions: ["signal:retreat"]}
  - {monster: parrot, action: say, line: aye, conditions: ["signal:rally"]}
spawns:
  M: {monster: chief, at: [10, 5]}
  N: {monster: orc, at: [21.8, 5]}
  F: {monster: orc, at: [22.2, 6]}
  P: {monster: parrot, at: [12, 8]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - order: [{who: M, event: signal, signal: rally}, {who: N, event: say, rule: rally, reason: signal}]
    gap: [0, 0.2]
  - {happens: {event: say}, times: 1}
