about: A monster whose graph wants to walk stays put under a hold, and sets off once it is free.
seconds: 5
field: [30, 6]
settings: {fade_in: 0}
director: fate
graphs:
  plan:
    runs: always
    do:
      - {order: hold, group: watch}
      - wait: 3
      - {order: at_will, group: watch}
      - stand
  errand:
    runs: always
    do:
      - wait: 1.5
      - move_to: [25, 3]
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: guard, hp: 100, wander: 0, graph: errand}
spawns:
  M: {monster: guard, at: [10, 3], group_name: watch}
players:
  A: {at: [2, 3]}
expect:
  - {never: {who: M, event: move}, by: 2.9}
  - {happens: {who: M, event: move}, from: 3}
