about: The time of a for starts anew after its condition has broken off.
seconds: 8
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    variables: {go: yes}
    do:
      states:
        start: {do: stand, next: [{to: done, if: go, for: 3}]}
        done: {do: stand}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, do: set, target: M, variable: go, value: no}
  - {at: 3.5, do: set, target: M, variable: go, value: yes}
expect:
  - {state: {who: M, in_state: start}, from: 1.1, by: 6.4}
  - {happens: {who: M, event: enter, state: done}, from: 6.5, by: 6.6}
