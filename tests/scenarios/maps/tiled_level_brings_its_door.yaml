about: The door of a Tiled map blocks sight and the way until a player opens it.
seconds: 5
level: levels/gatehouse.tmx
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf, at: [1.5, 2.5]}
players:
  A: {at: [7.5, 2.5]}
steps:
  - {at: 1, who: A, do: walk, to: [3.5, 2.5], refused: blocked}
  - {at: 2, who: A, do: open, door: gate}
expect:
  - {state: {who: M, mode: idle, closed: gate}, by: 1.9}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, from: 3, by: 4}
