about: A kill is an event that a transition can wait for.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      states:
        hunt: {do: fight, next: [{to: gloat, if: on_kill}]}
        gloat: {do: stand}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10], hp: 10}
  B: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 5}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: enter, state: gloat}, from: 1.4, by: 1.6}
  - {never: {event: swing, target: B}}
