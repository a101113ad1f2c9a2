about: Once an operator has moved a held door, players can use it, and the end of the fight does not move it.
seconds: 5
map: |
  ..D.AM.
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
rules:
  - {monster: wolf, action: close_door, door: D, conditions: on_engage}
objects:
  D: {kind: door, open: yes}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: open, door: D}
  - {at: 3, who: A, do: close, door: D}
  - {at: 4, who: A, do: hit, target: M, amount: 5000}
expect:
  - {state: {closed: D}, from: 1.1, by: 1.9}
  - {state: {open: D}, from: 2, by: 2.9}
  - {state: {closed: D}, from: 3}
