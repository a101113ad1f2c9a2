about: A door that a rule opened for a fight closes at its end, and a player can then open it.
seconds: 5
map: |
  ..D.AM.
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
rules:
  - {monster: wolf, action: open_door, door: D, conditions: on_engage}
objects:
  D: {kind: door}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: close, door: D, refused: locked}
  - {at: 3, who: A, do: hit, target: M, amount: 5000}
  - {at: 4, who: A, do: open, door: D}
expect:
  - {state: {open: D}, from: 1.1, by: 2.9}
  - {state: {closed: D}, from: 3.1, by: 3.9}
  - {state: {open: D}, from: 4}
