about: A door closes on its way, so the walk fails, and it takes the dearer plan.
seconds: 8
map: |
  A.M.........D...G
settings: {fade_in: 0}
objects: {D: {kind: door, open: yes}}
markers: {G: {}}
graphs:
  orc:
    variables: {done: no}
    do:
      goals: [{want: done}]
      steps:
        - {name: walk, move_to: G, effects: {done: yes}}
        - {name: jump, blink: G, cost: 50, effects: {done: yes}}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc}]
spawns: {M: {monster: orc}}
players: {A: {}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: close, door: D}
expect:
  - {never: {event: blink}, by: 1.9}
  - {happens: {event: blink}, by: 4, times: 1}
