about: A hit from nearby is in melee, and one from afar is not.
seconds: 5
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, action: emote, emote: ouch, conditions: hit_in_melee}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [16, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 4, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: emoted, emote: ouch}, by: 3.9}
  - {happens: {who: M, event: emoted, emote: ouch}, from: 4, by: 4.1}
