about: Monsters of an area that overhangs an upper floor appear and wander on that floor only.
seconds: 10
level: levels/storeys.obj
monsters:
  - {id: rat, hp: 10, wander: 2}
spawns:
  K: {monster: rat, count: 30, at: [10, 4, 8], radius: 4}
players:
  A: {at: [2, 4, 2]}
expect:
  - {state: {who: K, count: 30, y: [3.5, 4.25]}, from: 0.1}
