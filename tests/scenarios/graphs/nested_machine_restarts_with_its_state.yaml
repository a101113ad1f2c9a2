about: A machine inside a state starts from its first state each time that the state is entered.
seconds: 7
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      states:
        outer:
          do:
            states:
              early: {do: stand, next: [{to: late, after: 1}]}
              late: {do: stand}
          next: [{to: away, after: 3}]
        away: {do: stand, next: [{to: outer, after: 1}]}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, in_state: late}, from: 2.1, by: 3.9}
  - {state: {who: M, in_state: away}, from: 4.1, by: 4.9}
  - {state: {who: M, in_state: early}, from: 5.1, by: 5.9}
  - {happens: {who: M, event: enter, state: late}, from: 6, by: 6.1}
