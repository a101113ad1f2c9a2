about: An heir has its base's rules, but for one that it replaces by name and one that it does without.
seconds: 3
field: [20, 10]
settings: {fade_in: 0}
lines: [{id: a, text: A}, {id: b, text: B}, {id: c, text: C}, {id: d, text: D}]
monsters:
  - {id: orc, hp: 100, level: 3, wander: 0}
  - {id: boss, base: orc, hp: 500, without: third}
  - {id: king, base: boss, level: 9}
rules:
  - {monster: orc, name: first, action: say, conditions: on_engage, line: a}
  - {monster: orc, name: second, action: say, conditions: on_engage, line: b}
  - {monster: orc, name: third, action: say, conditions: on_engage, line: c}
  - {monster: king, name: second, action: say, conditions: on_engage, line: d}
spawns: {M: {monster: king, at: [5, 5], overrides: [hp *= 2, level += 1]}}
players: {A: {at: [4, 5]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}]
expect:
  - {state: {who: M, holds: max_hp == 1000 and level == 10, note: its spawn overrides}}
  - {happens: {event: say, line: a}}
  - {happens: {event: say, line: d}}
  - {happens: {event: say}, times: 2}
