about: A player behind a closed door is not noticed, though there is a way round, and is within 0.5 s of its opening.
seconds: 4
tick_rates: [10, 20, 60]
map: |
  ...#...
  .M.D.A.
  ...#...
  .......
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
objects:
  D: {kind: door}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 3, who: A, do: open, door: D}
expect:
  - {state: {who: M, mode: idle}, by: 2.9}
  - {happens: {who: M, event: chase, target: A, reason: noticed}, from: 3, by: 3.5}
