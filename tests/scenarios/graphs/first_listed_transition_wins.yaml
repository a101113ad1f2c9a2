about: Of two transitions that hold, the first listed is taken.
seconds: 3
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      states:
        start:
          do: stand
          next:
            - {to: grazed, if: hp <= 80%}
            - {to: hurt, if: hp <= 50%}
        hurt: {do: stand}
        grazed: {do: stand}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 60}
expect:
  - {happens: {who: M, event: enter, state: grazed, from: start}, from: 2, by: 2.1}
  - {never: {event: enter, state: hurt}}
