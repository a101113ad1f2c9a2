about: A wanderer strolls at its wander speed and stays within its distance of home, and one with no distance stands.
seconds: 60
seeds: 8
field: [30, 20]
monsters:
  - {id: cow, hp: 100, wander: 3, wander_speed: 1}
  - {id: statue, hp: 100, wander: 0}
spawns:
  M: {monster: cow, at: [10, 10]}
  S: {monster: statue, at: [25, 10]}
players:
  A: {at: [1, 1]}
expect:
  - {happens: {who: M, event: move, speed: 1, motion: 01_walk}, times: [4, 20]}
  - {state: {who: M, mode: idle, to: [10, 10], distance: [0, 3]}, from: 0.1}
  - {never: {who: S, event: move}}
