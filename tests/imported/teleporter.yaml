about: Alice teleports when she is hit from where she cannot hit back, and not when she can.
seconds: 6
map: |
  ..........~~~.....
  ...M.A....~~~..X..
  ..........~~~.....
spawns:
  M: {monster: alice}
players:
  A: {at: A, hp: 100000000}
steps:
  - {at: 0.1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: teleport, to: X}
  - {at: 3.1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: teleport}, by: 3}
  - {happens: {who: M, event: teleport, reason: cannot_reach}, from: 3, by: 4.5}
