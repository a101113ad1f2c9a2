about: A door that two monsters have closed stays closed until the second fight ends.
seconds: 6
map: |
  ..D.MAN
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
rules:
  - {monster: wolf, action: close_door, door: D, conditions: on_engage}
objects:
  D: {kind: door, open: yes}
spawns:
  M: {monster: wolf}
  N: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: N, amount: 1}
  - {at: 3, who: A, do: hit, target: M, amount: 5000}
  - {at: 5, who: A, do: hit, target: N, amount: 5000}
expect:
  - {state: {closed: D}, from: 1.1, by: 4.9}
  - {state: {open: D}, from: 5.1}
