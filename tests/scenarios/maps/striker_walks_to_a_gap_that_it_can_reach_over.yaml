about: A melee monster walks to the edge of a gap that is narrower than its reach, and strikes across it.
seconds: 8
map: |
  .......~..
  .M.....~A.
  .......~..
settings: {fade_in: 0}
monsters:
  - {id: giant, hp: 100, wander: 0, reach: 2.5}
spawns:
  M: {monster: giant}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: hit}, by: 3}
  - {never: {who: M, event: go_home}}
