about: A monster goes the long way round a wall, and does not strike through it.
seconds: 8
tick_rates: [10, 20, 60]
map: |
  ..M#A..
  ...#...
  ...#...
  ...#...
  ...#...
  ...#...
  ...#...
  .......
monsters:
  - {id: wolf, hp: 100, wander: 0, speed: 4, reach: 2.5}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: swing}, by: 3.8}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, by: 6}
  - {state: {who: M, x: [4, 7]}, from: 5}
  - {never: {event: teleported}}
  - {never: {event: go_home}}
