about: A closed door on a mesh hides a player, though there is a way round, until 0.5 s after it opens at most.
seconds: 4
level: ../maps/levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
objects:
  D: {kind: door, at: [6, 0, 6], width: 0.2, depth: 4, angle: 30}
spawns:
  M: {monster: wolf, at: [3, 0, 6]}
players:
  A: {at: [8, 0, 6]}
steps:
  - {at: 3, who: A, do: open, door: D}
expect:
  - {state: {who: M, mode: idle}, by: 2.9}
  - {happens: {who: M, event: chase, target: A, reason: noticed}, from: 3, by: 3.5}
