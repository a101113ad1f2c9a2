about: A stun leaves nothing reserved, so another takes the slots. The first plans again once they are free.
seconds: 22
statuses: [{id: dazed, effect: stun, duration: 2}]
skills: [{id: bash, range: 20, status: dazed, cooldown: 60}]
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
  - {at: 2, who: A, do: use, skill: bash, target: M}
expect:
  - {state: {who: K, plan: none, rival: rack has no free slot}, at: 1.8}
  - {happens: {who: K, event: hit, target: B}, by: 2}
  - {state: {who: K, plan: arm > ring}, at: 2.4}
  - {state: {who: M, plan: none}, from: 2.2, by: 7}
  - {state: {who: orc, holds: rung}, at: 22}
