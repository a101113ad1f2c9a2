about: It hears of each summon and ally that appears or dies.
seconds: 14
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
  - {id: imp, hp: 100, damage: 1}
  - {id: guard, hp: 100, wander: 0}
lines: [{id: a, text: "Oh, {name}!"}]
rules:
  - {monster: boss, name: on_summon, action: say, line: a, conditions: "on_summon"}
  - {monster: boss, name: summon_died, action: say, line: a, conditions: "summon_died"}
  - {monster: boss, name: ally_spawned, action: say, line: a, conditions: "ally_spawned"}
  - {monster: boss, name: ally_died, action: say, line: a, conditions: "ally_died"}
  - {monster: boss, action: summon, summon: imp, count: 2}
spawns:
  M: {monster: boss, at: [30, 30]}
  G: {monster: guard, at: [30, 40], regen_time: 2}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: hit, target: imp.2, amount: 100}
  - {at: 4, who: T, do: hit, target: G, amount: 100}
expect:
  - {happens: {event: say, rule: on_summon}, times: 2}
  - {happens: {event: say, rule: summon_died, other: imp.2}, times: 1}
  - {happens: {event: say, rule: ally_died, named: G}, times: 1}
  - {happens: {event: say, rule: ally_spawned, other: G@2}, times: 1}
