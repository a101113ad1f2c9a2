about: It plans once, through a restore in mid-plan and through blows, which the plan has not read.
seconds: 8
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
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [9, 10], hp: 9000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.5, every: 0.5, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: plan}, times: 1}
  - {state: {who: M, plan: arm > ring}, from: 1.2, by: 4.5}
  - {state: {who: M, plan: ring, holds: armed}, at: 6}
