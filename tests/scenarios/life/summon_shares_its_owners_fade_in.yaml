about: An aggressive summon that comes with its owner starts no fight until the owner has faded in.
seconds: 6
field: [20, 10]
monsters:
  - {id: witch, hp: 100, wander: 0}
  - {id: imp, hp: 9, temperament: aggressive}
rules:
  - {monster: witch, action: summon, summon: imp, conditions: always}
spawns:
  M: {monster: witch, at: [10, 5]}
players:
  A: {at: [9, 5]}
expect:
  - {never: {event: chase}, by: 4.95}
  - {happens: {who: imp, event: chase, reason: noticed}, from: 5, by: 5.1}
