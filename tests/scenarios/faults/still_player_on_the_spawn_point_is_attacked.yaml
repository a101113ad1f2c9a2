about: A player who stands on the spawn point and sends nothing is attacked when the 5 s fade-in ends.
seconds: 8
field: [9, 9]
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf, at: [4, 4]}
players:
  A: {at: [4, 4]}
expect:
  - {state: {who: M, mode: idle, fading: yes}, by: 4.95}
  - {happens: {who: M, event: chase, target: A, reason: noticed}, from: 5, by: 5.5}
  - {happens: {who: M, event: hit, target: A}, by: 6.5}
