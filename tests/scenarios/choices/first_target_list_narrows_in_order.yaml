about: Each rule of a list chooses only among those that the one before has left, so the order matters.
seconds: 2
field: [30, 30]
settings: {fade_in: 1}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, sight: 14, first_target: [lowest_level, lowest_hp]}
  - {id: lynx, hp: 100, wander: 0, temperament: aggressive, sight: 14, first_target: [lowest_hp, lowest_level]}
spawns:
  W: {monster: wolf, at: [15, 15]}
  L: {monster: lynx, at: [15, 16]}
players:
  A: {at: [12, 15], level: 1, hp: 900}
  B: {at: [8, 15], level: 1, hp: 800}
  C: {at: [19, 15], level: 6, hp: 100}
  D: {at: [23, 15], level: 5, hp: 100}
expect:
  - {happens: {who: W, event: chase, target: B, reason: noticed}}
  - {happens: {who: L, event: chase, target: D, reason: noticed}}
