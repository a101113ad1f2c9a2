about: A new monster is idle and translucent for 5 s, in every life, and only then attacks the player beside it.
seconds: 19
map: |
  .A.M.
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf, regen_time: 1, regen_spread: 0}
players:
  A: {}
steps:
  - {at: 7, who: A, do: hit, target: M, amount: 100}
expect:
  - {state: {who: M, mode: idle, fading: yes}, from: 0.1, by: 4.9}
  - {state: {who: M, fading: no}, from: 5.1, by: 6.9}
  - {order: [{who: M@1, event: spawn}, {who: M@1, event: chase, reason: noticed}], gap: [5, 5.5]}
  - {order: [{who: M@2, event: spawn}, {who: M@2, event: chase, reason: noticed}], gap: [5, 5.5]}
