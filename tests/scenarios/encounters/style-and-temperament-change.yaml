about: It takes up a bow at half HP, until it resets. An insult makes it aggressive.
seconds: 14
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, sight: 10}
rules:
  - {monster: boss, action: set_temperament, arguments: temperament = aggressive, conditions: "emoted:jeer"}
  - {monster: boss, action: set_style, arguments: style = ranged, hp_below: 50%}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [33, 30]}
steps:
  - {at: 1, who: T, do: interact, target: M, emote: bow}
  - {at: 2, who: T, do: interact, target: M, emote: jeer}
  - {at: 4, who: T, do: hit, target: M, amount: 6000}
  - {at: 5, who: T, do: teleport, to: [39, 30]}
  - {at: 9, target: T, do: hit, amount: 5000}
  - {at: 12, who: T, do: leave}
expect:
  - {state: {who: M, mode: idle}, at: 1.9}
  - {happens: {event: chase, reason: noticed}, from: 2, by: 2.5}
  - {happens: {event: hit, who: M}, from: 6, by: 9}
  - {state: {who: M, distance: [6, 9], to: T}, at: 8.5}
  - {state: {who: M, why_calm: passive}, at: 11.5}
