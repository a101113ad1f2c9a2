about: A companion waits a minute for a leader whom it cannot walk to, and then goes home.
seconds: 64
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
expect:
  - {happens: {who: C, event: enter, from: escort, state: alone}, from: 1, by: 1.2}
  - {happens: {who: C, event: part, in_graph: companion}, from: 61, by: 61.3}
  - {happens: {who: C, event: enter, from: alone, state: free}}
