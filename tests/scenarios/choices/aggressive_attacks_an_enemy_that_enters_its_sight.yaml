about: An aggressive monster leaves a player just outside its sight alone, and attacks once the player steps in.
seconds: 8
field: [30, 10]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, sight: 8}
spawns:
  M: {monster: wolf, at: [15, 5]}
players:
  A: {at: [6.8, 5]}
steps:
  - {at: 3, who: A, do: move, to: [7.2, 5]}
expect:
  - {state: {who: M, mode: idle}, by: 3}
  - {happens: {who: M, event: chase, target: A, reason: noticed, limit: 8}, from: 3, by: 3.6}
  - {happens: {who: M, event: hit, target: A}}
