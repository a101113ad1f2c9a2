about: A rule follows another, named by itself or by its group.
seconds: 4
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, name: a, action: emote, emote: one, hp_below: 50%, cooldown_group: g}
  - {monster: orc, name: b, action: emote, emote: two, conditions: after:a}
  - {monster: orc, name: c, action: emote, emote: three, conditions: after:g}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 600}
expect:
  - {never: {who: M, event: emoted, emote: two}, by: 1.9}
  - {happens: {who: M, event: emote, rule: b, reason: after}, times: 1, by: 2.2}
  - {happens: {who: M, event: emoted, emote: three}, times: 1}
