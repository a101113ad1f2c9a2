about: It opens the door in its way. A locked one stops it.
seconds: 16
map: |
  .....#.....
  .M...D...A.
  .....#.....
  ###########
  .....#.....
  .K...E...B.
  .....#.....
settings: {fade_in: 0}
objects: {D: {kind: door, open: no}, E: {kind: door, open: no, locked: yes}}
movements: [{id: handed, opens_doors: yes}]
monsters: [{id: man, hp: 100, wander: 0, movement: handed}]
spawns: {M: {monster: man}, K: {monster: man}}
players: {A: {}, B: {}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: B, do: hit, target: K, amount: 1}
expect:
  - {order: [{who: M, event: open_door, door: D}, {who: M, event: hit, target: A}]}
  - {state: {closed: E}}
  - {state: {who: K, x: [0, 5]}}
  - {happens: {who: K, event: go_home}}
