about: With no sight of its own and a notice distance of 20 m, a melee monster sees 18 m.
seconds: 4
field: [24, 4]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf, at: [2, 2], notice_distance: 20}
players:
  A: {at: [20.1, 2]}
steps:
  - {at: 2, who: A, do: teleport, to: [19.9, 2]}
expect:
  - {never: {event: chase}, by: 1.95}
  - {happens: {who: M, event: chase, reason: noticed}, from: 2, by: 2.5}
