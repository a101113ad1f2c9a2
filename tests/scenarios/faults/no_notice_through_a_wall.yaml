about: A player 3 m away behind a wall is not noticed until there is a sight line, and then within 0.5 s.
seconds: 8
tick_rates: [10, 20, 60]
map: |
  ...#...
  ..M#.A.
  ...#...
  ..X....
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 6, who: A, do: teleport, to: X}
expect:
  - {state: {who: M, mode: idle}, by: 5.9}
  - {happens: {who: M, event: chase, target: A, reason: noticed}, from: 6, by: 6.5}
