about: A door that a rule closes is locked to players for the fight, and opens when the monster resets.
seconds: 5
map: |
  .BD.AM.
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
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: B, do: open, door: D, refused: locked}
  - {at: 3, who: A, do: leave}
  - {at: 4.5, who: B, do: close, door: D}
expect:
  - {happens: {who: M, event: close_door, door: D, reason: on_engage}, from: 1, by: 1.1}
  - {state: {closed: D}, from: 1.1, by: 2.9}
  - {state: {open: D}, from: 3.2, by: 4.4}
  - {state: {closed: D}, from: 4.5}
