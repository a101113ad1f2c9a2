about: When one rule of a group fires, the others wait too.
seconds: 9
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, name: a, action: emote, emote: one, cooldown: 4, cooldown_group: g, conditions: hp > 50%}
  - {monster: orc, name: b, action: emote, emote: two, cooldown: 4, cooldown_group: g, conditions: hp <= 50%}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 600}
expect:
  - {happens: {who: M, event: emoted, emote: one}, times: 1}
  - {order: [{who: M, event: emoted, emote: one}, {who: M, event: emoted, emote: two}], gap: [3.95, 4.1]}
