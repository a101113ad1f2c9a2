about: A cooldown starts when its node ends, and its end aborts a later branch.
seconds: 10
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      selector:
        - {cooldown: 3, abort: lower_priority, sequence: [{say: 1}, {wait: 1}]}
        - stand
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 1}, from: 1, by: 1.1}
  - {happens: {event: say, line: 1}, from: 5, by: 5.1}
  - {happens: {event: say, line: 1}, from: 9, by: 9.1}
  - {happens: {event: say, line: 1}, times: 3}
