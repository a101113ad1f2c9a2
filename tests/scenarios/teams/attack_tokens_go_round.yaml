about: With two tokens, four strike by turns at the rate of two, from places around the victim.
seconds: 18
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, attack_tokens: 2}
monsters:
  - {id: grunt, hp: 1000, wander: 0}
spawns:
  K: {monster: grunt, count: 4, radius: 2, at: [10, 15], team: crew}
players:
  A: {at: [10, 20]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 10}
expect:
  - {happens: {event: swing, target: A}, from: 3, by: 18, times: [18, 21]}
  - {happens: {who: K.1, event: swing}, from: 3, times: [4, 6]}
  - {happens: {who: K.2, event: swing}, from: 3, times: [4, 6]}
  - {happens: {who: K.3, event: swing}, from: 3, times: [4, 6]}
  - {happens: {who: K.4, event: swing}, from: 3, times: [4, 6]}
  - {state: {who: K, apart: [0.6, 3], distance: [0.5, 1.5], to: A}, from: 5}
  - {happens: {event: wait, reason: awaiting_turn}}
