about: A player who stands still is noticed just inside the type's own sight range and not just outside, whatever the row says.
seconds: 4
field: [20, 4]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, sight: 8}
spawns:
  M: {monster: wolf, at: [2, 2], notice_distance: 30}
players:
  A: {at: [10.1, 2]}
steps:
  - {at: 2, who: A, do: teleport, to: [9.9, 2]}
expect:
  - {never: {who: M, event: chase}, by: 1.95}
  - {happens: {who: M, event: chase, target: A, reason: noticed, limit: 8}, from: 2, by: 2.5}
