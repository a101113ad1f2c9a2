about: A summon with a cast time is seen winding up, and its cooldown runs from its end.
seconds: 9
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%, unreachable_time: 60}
monsters:
  - {id: orc, hp: 1000, wander: 0, damage: 0}
  - {id: imp, hp: 10, wander: 0, speed: 0}
  - {id: bat, hp: 10, wander: 0, speed: 0}
rules:
  - {monster: orc, name: call, action: summon, summon: imp, cast_time: 1, cooldown: 3}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{who: M, event: swing, skill: call, wind_up: 1}, {who: M, event: summon, rule: call}], gap: [1, 1.05]}
  - {happens: {who: M, event: summon}, times: 2}
  - {never: {who: M, event: swing, skill: call}, from: 1.2, by: 4.9}
