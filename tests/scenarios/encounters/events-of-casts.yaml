about: It hears of a cast that begins at it while it is calm, of one on its list, and of its own skill's hit.
seconds: 8
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: nuke, range: 30, damage: 5, delay_before_atk: 1}, {id: pray, aim: self, heal: 1, delay_before_atk: 2}, {id: zap, range: 30, damage: 3}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
lines: [{id: a, text: "Oh, {name}!"}]
rules:
  - {monster: boss, name: cast_at, action: say, line: a, conditions: "cast_at"}
  - {monster: boss, name: enemy_casts, action: say, line: a, conditions: "enemy_casts"}
  - {monster: boss, name: skill_hit, action: say, line: a, conditions: "skill_hit:zap"}
  - {monster: boss, action: trigger, skill: zap, conditions: target.casting, uses: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [36, 30]}
steps:
  - {at: 1, who: T, do: use, skill: nuke, target: M}
  - {at: 5, who: T, do: use, skill: pray}
expect:
  - {happens: {event: say, rule: cast_at, other: T}, times: 1, by: 1.3}
  - {happens: {event: say, rule: enemy_casts, value: 2}, times: 1, from: 5}
  - {happens: {event: say, rule: skill_hit, value: 3}, times: 1, from: 5}
