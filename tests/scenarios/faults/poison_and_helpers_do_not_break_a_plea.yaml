about: A monster that begs while poisoned and helped pleads once, makes no attack, and is spared after 5 s.
seconds: 14
field: [16, 9]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: poisoned, effect: damage_over_time, amount: 1, duration: 20}
skills:
  - {id: dart, range: 5, status: poisoned}
lines:
  - {id: 1, text: Mercy!}
monsters:
  - {id: thief, hp: 100, wander: 0}
rules:
  - {monster: thief, action: call_help, conditions: on_engage}
  - {monster: thief, action: beg, line: 1, hp_below: 40%}
spawns:
  M: {monster: thief, at: [4, 4]}
  K: {monster: thief, at: [10, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: use, skill: dart, target: M}
  - {at: 4, who: A, do: hit, target: M, amount: 60}
expect:
  - {happens: {who: M, event: beg, line: 1}, times: 1}
  - {state: {who: M, mode: begging}, from: 4.1, by: 8.9}
  - {happens: {event: hit, target: M, skill: poisoned}, from: 4.1, by: 8.9, times: 4}
  - {happens: {who: K, event: hit, target: A}, from: 4.1, by: 8.9}
  - {never: {who: M, event: hit}, from: 4.1}
  - {happens: {who: M, event: go_home, reason: spared}, from: 9, by: 9.3}
  - {state: {who: M, mode: idle, hp: 100}, from: 11}
