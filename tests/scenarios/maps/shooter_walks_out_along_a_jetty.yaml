about: A shooter walks out along a jetty, which is the only place within range of a player on an island.
seconds: 9
map: |
  ....~~~~~~~~~~~~~~~~~
  ....~~~~~~~~~~~~~~~A~
  .M..~~~~~~~~~~~~~~~~~
  .............~~~~~~~~
  ....~~~~~~~~~~~~~~~~~
settings: {fade_in: 0}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged, range: 10}
spawns:
  M: {monster: archer}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: hit}, by: 5}
  - {never: {who: M, event: go_home}}
