about: A patrol breaks off to fight, and walks its route again once the fight is over.
seconds: 30
field: [24, 12]
monsters:
  - {id: sentry, hp: 100, wander: 0, wander_speed: 2}
spawns:
  M: {monster: sentry, at: [2, 2], route: "20 2; 2 2"}
players:
  A: {at: [10, 10]}
  B: {at: [23, 11]}
steps:
  - {at: 4, who: A, do: hit, target: M, amount: 10}
  - {at: 8, who: A, do: leave}
expect:
  - order:
      - {who: M, event: hit, target: A}
      - {who: M, event: settle}
      - {who: M, event: move, x: 20, z: 2, speed: 2}
      - {who: M, event: move, x: 2, z: 2, speed: 2}
  - {never: {who: M, event: move, speed: 2}, from: 4.1, by: 8}
