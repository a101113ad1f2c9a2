about: A prediction is a step of a goal, which is a branch of a tree. When the tree aborts that, its slot is free.
seconds: 8
field: [40, 10]
settings: {fade_in: 0}
markers: {rack: {at: [30, 5], slots: 1}}
graphs:
  orc:
    variables: {posed: no, armed: no, pride: 0}
    do:
      selector:
        - {if: hp < 50%, abort: lower_priority, stand: }
        - goals: [{want: armed}]
          steps:
            - predict: [{emote: cower, effects: {pride: -1}}, {emote: roar, effects: {pride: 1}}]
              outcome: pride
              effects: {posed: yes}
            - {if: posed, occupy: rack, duration: 1, effects: {armed: yes}}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc}, {id: clerk, hp: 10}]
spawns: {M: {monster: orc, at: [10, 5]}, K: {monster: clerk, at: [35, 5]}}
players: {A: {at: [9, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: hit, target: M, amount: 60}
expect:
  - {order: [{event: plan}, {event: predict, option: emote roar}, {event: occupy}]}
  - {state: {who: K, holds: "free_slots:rack == 0"}, from: 1.2, by: 2.9}
  - {state: {who: K, holds: "free_slots:rack == 1"}, from: 3.2}
