about: A rule applies in fights, while calm, or always.
seconds: 6
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, name: a, action: emote, emote: yawn, fires: when_calm, cooldown: 1}
  - {monster: orc, name: b, action: emote, emote: snarl, cooldown: 1}
  - {monster: orc, name: c, action: emote, emote: blink, fires: always, cooldown: 1}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: emoted, emote: yawn}, by: 2.9, times: 3}
  - {never: {who: M, event: emoted, emote: yawn}, from: 3.1}
  - {never: {who: M, event: emoted, emote: snarl}, by: 2.9}
  - {happens: {who: M, event: emoted, emote: snarl}, from: 3}
  - {happens: {who: M, event: emoted, emote: blink}, times: 6}
  - {state: {who: M, rule: a, why_not: it is in a fight}, at: 5}
