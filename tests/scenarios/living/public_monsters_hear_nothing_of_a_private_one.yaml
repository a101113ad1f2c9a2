about: Neither its signal, nor a blow on it, nor its death.
seconds: 8
field: [30, 10]
settings: {fade_in: 0, host_tags: cursed}
monsters:
  - {id: ghost, hp: 100, wander: 0, exists_for: "it.tag:cursed"}
  - {id: orc, hp: 100, wander: 0}
rules:
  - {monster: ghost, action: signal, conditions: on_engage, signal: boo}
  - {monster: orc, name: a, action: emote, conditions: "signal:boo", emote: signal}
  - {monster: orc, name: b, action: emote, conditions: "ally_died", emote: died}
  - {monster: orc, name: c, action: emote, conditions: "ally_attacked", emote: attacked}
spawns: {M: {monster: ghost, at: [10, 5]}, K: {monster: orc, at: [13,5]}}
players: {A: {at: [7, 5], standing: {tags: [cursed]}}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 3, who: A, do: hit, target: M, amount: 100}
expect:
  - {never: {event: emoted}}
