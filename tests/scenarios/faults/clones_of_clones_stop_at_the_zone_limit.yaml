about: Clones that each ask for 1000 clones, eight generations deep, stop at the zone's limit on summons.
seconds: 6
field: [30, 30]
settings: {summon_depth: 8, summons_per_zone: 100}
monsters:
  - {id: clone, hp: 10, wander: 0}
rules:
  - {monster: clone, action: summon, summon: clone, count: 1000, conditions: always}
spawns:
  M: {monster: clone, at: [15, 15]}
players:
  A: {at: [2, 2]}
expect:
  - {happens: {who: M, event: summon, count: 8}, times: 1}
  - {state: {who: clone, count: 101}, from: 3}
  - {happens: {who: clone, event: spawn}, times: 101}
