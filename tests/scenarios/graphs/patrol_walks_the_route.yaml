about: Patrol walks the route of the spawn round and round.
seconds: 10
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    runs: always
    do: patrol
spawns:
  M: {monster: ogre, at: [10, 10], route: [[13, 10], [13, 13], [10, 10]]}
players:
  A: {at: [25, 10]}
expect:
  - {happens: {who: M, event: move, x: 13, z: 10, speed: 1.5}, from: 0, by: 0.3}
  - {order: [{event: move, x: 13, z: 13}, {event: move, x: 10, z: 10}, {event: move, x: 13, z: 10}]}
