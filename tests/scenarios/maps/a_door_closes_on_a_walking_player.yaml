about: The player is put beside it, and a hosted zone that is told the same decides alike.
seconds: 6
field: [20, 6]
settings: {fade_in: 0, block_rate: 0%}
objects:
  gate: {kind: door, at: [10, 3], width: 2, depth: 8, open: yes}
monsters:
  - {id: orc, hp: 1000, wander: 0}
spawns:
  M: {monster: orc, at: [2, 3]}
players:
  A: {at: [8, 3]}
steps:
  - {at: 0.5, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: move, to: [18, 3]}
  - {at: 1.3, do: close, door: gate}
expect:
  - {happens: {who: A, event: teleported}, at: 1.3}
  - {state: {who: A, moving: no}, from: 1.3}
