about: A rule casts one of two skills at random, and another says one of two lines.
seconds: 60
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
lines: [{id: a, text: Ha!, alternatives: b}, {id: b, text: Ho!}]
skills: [{id: jab, damage: 1}, {id: hook, damage: 1}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules:
  - {monster: boss, action: skill, random_skill: [jab, hook], cooldown: 0.5}
  - {monster: boss, action: say, line: a, cooldown: 0.5}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {rate: {event: cast, skill: jab}, per: {event: cast}, is: [35%, 65%]}
  - {rate: {event: say, line: b}, per: {event: say}, is: [35%, 65%]}
