about: Move to runs to a point and back home, with the motion and speed given.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{move_to: [10, 18], speed: 200%, motion: 05_run}, {say: 1}, {move_to: home}, {say: 2}, stand]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: move, speed: 8, motion: 05_run}, from: 1, by: 1.1}
  - {happens: {event: say, line: 1}, from: 2, by: 2.1}
  - {happens: {who: M, event: move, speed: 4, motion: 01_walk}, from: 2, by: 2.1}
  - {happens: {event: say, line: 2}, from: 3.95, by: 4.2}
  - {state: {who: M, distance: [0, 0.1], to: [10, 10]}, from: 4.2, by: 6}
