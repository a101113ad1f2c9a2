about: With a late referee each basic attack lands once, that much later, and at the usual pace.
seconds: 12
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_late, delay: 0.6}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 8.3, do: referee_prompt}
expect:
  - {order: [{who: M, event: swing}, {who: M, event: hit}], gap: [1, 1.1]}
  - {happens: {who: M, event: swing}, by: 8.3, times: 5}
  - {happens: {who: M, event: hit}, by: 8.3, times: 5}
  - {order: [{who: M, event: swing}, {who: M, event: hit}], from: 8.3, gap: [0.4, 0.45]}
