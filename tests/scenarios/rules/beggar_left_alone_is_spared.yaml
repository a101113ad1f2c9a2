about: At its threshold a monster says its line and stops attacking, and after 5 s in peace it goes home.
seconds: 11
field: [20, 10]
lines:
  - {id: "41", text: Spare me!}
monsters:
  - {id: goblin, hp: 100, wander: 0}
rules:
  - {monster: goblin, action: beg, hp_below: 20%, line: "41"}
spawns:
  M: {monster: goblin, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 79}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: beg, line: "41"}, from: 3, by: 3.1}
  - {state: {who: M, mode: begging}, from: 3.1, by: 7.9}
  - {never: {who: M, event: hit}, from: 3.1}
  - {order: [{who: M, event: beg}, {who: M, event: go_home, reason: spared}], gap: [4.95, 5.15]}
  - {state: {who: M, mode: idle, hp: 100}, from: 10}
