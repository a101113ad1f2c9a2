about: Summons do not appear beyond a closed door beside their owner.
seconds: 2
seeds: 5
map: |
  ....#....
  ..AMD....
  ....#....
settings: {fade_in: 0}
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 10}
rules:
  - {monster: witch, action: summon, summon: imp, count: 8, radius: 3, conditions: on_engage}
objects:
  D: {kind: door}
spawns:
  M: {monster: witch}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: imp, event: spawn, x: [0, 4]}, times: 8}
