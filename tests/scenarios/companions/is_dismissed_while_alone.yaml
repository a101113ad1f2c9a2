about: A leader who is out of reach can still dismiss a companion.
seconds: 3
content: ../../../config/world
map: |
  ..........~....
  .A.C......~..X.
  ..........~....
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: C}
players:
  A: {at: A}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 1, who: A, do: teleport, to: X}
  - {at: 2, who: A, do: dismiss, target: C}
expect:
  - {happens: {who: C, event: enter, from: alone, state: free}, from: 2, by: 2.2}
