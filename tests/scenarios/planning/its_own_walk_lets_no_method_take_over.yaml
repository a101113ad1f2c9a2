about: What its own walk changes does not let an earlier method take over.
seconds: 10
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
markers: {rack: {at: [20, 10], slots: 1}, bell: {at: [20, 15], slots: 1}}
graphs:
  orc:
    variables: {armed: no}
    do: {tasks: {root: [{name: close, if: target.distance > 5, do: [chase]}, {name: fetch, do: [{occupy: rack, duration: 1, effects: {armed: yes}}, fight]}]}}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, holds: armed}, at: 9}
