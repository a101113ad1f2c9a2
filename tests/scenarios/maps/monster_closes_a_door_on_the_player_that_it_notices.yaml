about: A monster notices a player in a doorway, and its rule closes the door in that thought. A hosted zone decides alike.
seconds: 2
field: [12, 3]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0, temperament: aggressive, sight: 5}
rules:
  - {monster: wolf, action: close_door, door: D, conditions: on_engage}
objects:
  D: {kind: door, at: [6.5, 1.5], depth: 3, open: yes}
spawns:
  M: {monster: wolf, at: [1.5, 1.5]}
players:
  A: {at: [11, 1.5]}
steps:
  - {at: 1, who: A, do: teleport, to: [6.3, 1.5]}
expect:
  - {happens: {who: M, event: chase, reason: noticed}, from: 1, by: 1.2}
  - {state: {closed: D}, from: 1.3}
  - {state: {who: A, x: [5, 6]}, from: 1.3}
