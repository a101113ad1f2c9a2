about: Random picks by weight among the children that their conditions allow.
seconds: 1.2
seeds: 200
tick_rates: [10]
field: [14, 14]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
  - {id: 3, text: Three}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do:
      random:
        - {say: 1, weight: 3}
        - say: 2
        - {say: 3, weight: 100, if: hp < 50%}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {rate: {event: say, line: 1}, is: [66%, 84%]}
  - {happens: {event: say}, times: 1}
  - {never: {event: say, line: 3}}
