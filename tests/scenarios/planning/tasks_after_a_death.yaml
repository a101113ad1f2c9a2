about: The slots of the dead go to another.
seconds: 4
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
markers: {rack: {at: [22, 10], slots: 1}, bell: {at: [22, 18], slots: 1}}
graphs:
  orc:
    variables: {armed: no, rung: no}
    do:
      tasks:
        alarm:
          - {name: done, if: rung, do: [fight]}
          - {name: ring, do: [{task: get_armed}, {name: ring, occupy: bell, duration: 1, effects: {rung: yes}}]}
        get_armed:
          - {if: armed, do: []}
          - {do: [{name: arm, occupy: rack, duration: 1, effects: {armed: yes}}]}
      otherwise: fight
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}, K: {monster: orc, at: [10, 12]}}
players: {A: {at: [9, 10], hp: 9000}, B: {at: [9, 12], hp: 9000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.2, who: B, do: hit, target: K, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 100}
expect:
  - {state: {who: K, plan: none}, by: 1.9}
  - {state: {who: K, plan: arm > ring}, from: 2.2}
