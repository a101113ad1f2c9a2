about: A door that a rule closes for a fight opens when the monster dies.
seconds: 4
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
  - {at: 3, who: A, do: hit, target: M, amount: 5000}
expect:
  - {state: {closed: D}, from: 1.1, by: 2.9}
  - {state: {open: D}, from: 3.1}
