about: A patrol visits its points in order, and then starts again.
seconds: 16
field: [12, 12]
monsters:
  - {id: sentry, hp: 100, wander_speed: 2}
spawns:
  M: {monster: sentry, at: [2, 2], route: "8 2; 8 8; 2 8"}
players:
  A: {at: [11, 11]}
expect:
  - order:
      - {who: M, event: move, x: 8, z: 2, speed: 2}
      - {who: M, event: move, x: 8, z: 8, speed: 2}
      - {who: M, event: move, x: 2, z: 8, speed: 2}
      - {who: M, event: move, x: 8, z: 2, speed: 2}
    gap: [2.9, 4.6]
  - {state: {who: M, mode: idle, x: [2, 8], z: [2, 8]}, from: 0.1}
