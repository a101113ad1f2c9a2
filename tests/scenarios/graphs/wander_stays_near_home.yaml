about: Wander strolls near home, and starts no fight.
seconds: 20
field: [40, 20]
settings: {fade_in: 0, wander_pause: 1}
monsters:
  - {id: ogre, hp: 100, wander: 3, graph: plan, temperament: aggressive}
graphs:
  plan:
    runs: always
    do: wander
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
expect:
  - {happens: {who: M, event: move, speed: 1.5}, times: [3, 30]}
  - {state: {who: M, mode: idle, distance: [0, 3], to: [10, 10]}}
