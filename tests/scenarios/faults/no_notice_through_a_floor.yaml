about: A player on the floor above is not noticed until there is a sight line, and then within 0.5 s.
seconds: 4
level: ../maps/levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, sight: 12}
spawns:
  M: {monster: wolf, at: [9, 0, 7]}
players:
  A: {at: [9, 4, 6]}
steps:
  - {at: 3, who: A, do: teleport, to: [16, 2, 2]}
expect:
  - {state: {who: M, mode: idle}, by: 2.9}
  - {happens: {who: M, event: chase, target: A, reason: noticed}, from: 3, by: 3.5}
