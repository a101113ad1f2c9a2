about: A door that a monster closes as it resets stays closed until a player opens it.
seconds: 6
map: |
  .BD.AM.
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
rules:
  - {monster: wolf, action: close_door, door: D, conditions: on_reset}
objects:
  D: {kind: door, open: yes}
spawns:
  M: {monster: wolf}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: leave}
  - {at: 5, who: B, do: open, door: D}
expect:
  - {state: {closed: D}, from: 2.2, by: 4.9}
  - {state: {open: D}, from: 5}
