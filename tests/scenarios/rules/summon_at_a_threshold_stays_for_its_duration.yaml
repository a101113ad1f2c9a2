about: Summons come at the owner's threshold and are dismissed when their time is up.
seconds: 9
field: [20, 10]
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 10}
rules:
  - {monster: witch, action: summon, summon: imp, count: 2, hp_below: 50%, duration: 4}
spawns:
  M: {monster: witch, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 49}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: imp, count: 0}, by: 2.95}
  - {state: {who: imp, count: 2}, from: 3.2, by: 6.9}
  - {happens: {who: imp, event: remove, why: dismissed}, from: 7, by: 7.3, times: 2}
  - {happens: {who: M, event: summon}, times: 1}
