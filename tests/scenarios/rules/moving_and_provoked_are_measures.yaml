about: A rule can tell walking from standing, and a fight that it began from one in which it was hit.
seconds: 8
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0, temperament: aggressive}
rules:
  - {monster: orc, name: a, action: emote, emote: puff, conditions: moving, cooldown: 0.5}
  - {monster: orc, name: b, action: emote, emote: rage, conditions: provoked}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [18, 5]}
steps:
  - {at: 5, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: emoted, emote: puff}, by: 2}
  - {never: {who: M, event: emoted, emote: puff}, from: 3}
  - {never: {who: M, event: emoted, emote: rage}, by: 4.9}
  - {happens: {who: M, event: emoted, emote: rage}, from: 5, by: 5.2}
