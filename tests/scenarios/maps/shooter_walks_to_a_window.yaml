about: A shooter whose target is walled in walks to where it can see through the window.
seconds: 8
map: |
  .M....#...
  ......#...
  ......#...
  ......#...
  ......~.A.
  ......#...
settings: {fade_in: 0}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged}
spawns:
  M: {monster: archer}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: hit}, by: 3.5}
  - {never: {who: M, event: go_home}}
