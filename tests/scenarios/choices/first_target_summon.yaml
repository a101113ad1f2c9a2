about: Where each first-target rule would pick someone else, `summon` picks a player's pet, past a nearer guard.
seconds: 3
field: [40, 40]
settings: {fade_in: 2}
factions:
  - {id: town, enemies: [monsters], allies: [players]}
skills:
  - {id: call_cat, aim: self, pet: cat}
classes:
  - {id: priest, hp: 1000}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, sight: 15, first_target: [summon]}
  - {id: guard, hp: 1000, level: 9, wander: 0, faction: town}
  - {id: cat, hp: 1000, level: 9, speed: 0}
spawns:
  M: {monster: wolf, at: [20, 20]}
  G: {monster: guard, at: [22, 20]}
players:
  C: {at: [20, 27], level: 9}
  L: {at: [20, 11], level: 8}
  H: {at: [10, 20], level: 9, hp: 999}
  S: {at: [31, 20], level: 9}
  P: {at: [11, 11], level: 9, class: priest}
steps:
  - {at: 0.2, who: S, do: sit}
  - {at: 0.2, who: C, do: use, skill: call_cat}
  - {at: 1, who: cat, do: teleport, to: [20, 25]}
expect:
  - {happens: {who: M, event: chase, target: cat, reason: noticed}, from: 2, by: 2.5}
  - {happens: {who: M, event: chase}, times: 1, by: 2.5}
