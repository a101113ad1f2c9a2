about: A player in a safe area is left alone, and one on the floor above it is attacked.
seconds: 4
level: levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
objects:
  shrine: {kind: safe, at: [3, 0, 6], width: 4, depth: 4}
spawns:
  M: {monster: wolf, at: [8, 0, 6]}
  N: {monster: wolf, at: [8, 4, 6]}
players:
  A: {at: [3, 0, 6]}
  B: {at: [3, 4, 6]}
expect:
  - {state: {who: M, mode: idle}}
  - {happens: {who: N, event: hit, target: B, outcome: hit}, by: 2}
