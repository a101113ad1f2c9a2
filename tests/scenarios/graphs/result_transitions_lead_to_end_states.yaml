about: A transition can follow the result of its state, and an end state gives the machine its own.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do:
      states:
        one:
          do: {wait: 1}
          next: [{to: won, result: failure}, {to: two, result: success}]
        two:
          do: {wait: 1, invert: yes}
          next: [{to: won, result: success}, {to: lost, result: failure, do: {say: 1}}]
        won: {end: success}
        lost: {enter: {say: 2}, end: failure}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: enter, state: two}, from: 2, by: 2.1}
  - {order: [{event: say, line: 1}, {event: say, line: 2}, {event: finish, result: failure}], from: 3, by: 3.1}
  - {never: {event: enter, state: won}}
