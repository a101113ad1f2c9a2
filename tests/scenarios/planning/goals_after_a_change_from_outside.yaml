about: It is handed a weapon on its way to the rack.
seconds: 4
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
markers: {rack: {at: [22, 10], slots: 1}, bell: {at: [22, 18], slots: 1}}
graphs:
  orc:
    variables: {armed: no, rung: no}
    do:
      goals: [{name: alarm, want: rung}]
      steps:
        - {name: arm, occupy: rack, duration: 1, effects: {armed: yes}}
        - {name: ring, if: armed, occupy: bell, duration: 1, effects: {rung: yes}}
      otherwise: fight
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [9, 10], hp: 9000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, target: M, variable: rung, value: yes}
expect:
  - {state: {who: M, plan: none}, from: 2.2}
  - {never: {event: occupy, thing: rack}, from: 2.1}
