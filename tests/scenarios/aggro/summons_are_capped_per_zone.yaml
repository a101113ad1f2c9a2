about: Two owners that want four summons each get five between them.
seconds: 4
field: [12, 12]
settings: {summons_per_zone: 5}
rules:
  - {monster: witch, action: summon, summon: imp, count: 4, conditions: on_spawn}
monsters:
  - {id: witch, hp: 1000, wander: 0}
  - {id: imp, hp: 10}
spawns:
  K: {monster: witch, count: 2, at: [6, 6], radius: 3}
players:
  A: {at: [1, 1]}
expect:
  - {state: {who: imp, count: 5}, from: 1}
