about: An aborted cast is cut short before the next one starts, and never lands.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: slam, range: 2, damage: 30, delay_before_atk: 2}
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    variables: {go: no}
    do:
      selector:
        - {if: go, abort: lower_priority, skill: dart}
        - skill: slam
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: go, value: yes}
expect:
  - {order: [{who: M, event: interrupt}, {who: M, event: swing, skill: dart}], from: 2, by: 2.1}
  - {never: {event: hit, skill: slam}}
  - {happens: {who: M, event: hit, skill: dart}, from: 2.5, by: 2.6}
