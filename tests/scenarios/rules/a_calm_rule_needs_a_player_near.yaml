about: With nobody near, a calm rule rests.
seconds: 6
field: [200, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, action: emote, emote: yawn, fires: when_calm, cooldown: 1}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [190, 5]}
steps:
  - {at: 3, who: A, do: teleport, to: [12, 5]}
expect:
  - {never: {who: M, event: emoted, emote: yawn}, by: 3}
  - {state: {who: M, rule: emote, why_not: no player is near}, at: 2}
  - {happens: {who: M, event: emoted, emote: yawn}, from: 3}
