about: A summon, a call, a signal, a phase and a door follow each other in one thought.
seconds: 3
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
  - {id: imp, hp: 10, wander: 0}
  - {id: brother, hp: 100, wander: 0, kin: ogre}
rules:
  - {monster: ogre, action: run, graph: plan}
objects:
  gate: {kind: door, at: [30.5, 10.5], width: 1, depth: 1, open: yes}
graphs:
  plan:
    do:
      - {summon: imp, count: 2}
      - call_help: 8
      - signal: go
      - set_phase: 2
      - close_door: gate
      - wait: 1
      - open_door: gate
spawns:
  M: {monster: ogre, at: [10, 10]}
  N: {monster: brother, at: [10, 15]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{event: summon, count: 2}, {event: help_call, count: 1}, {event: signal, signal: go}, {event: set_phase, phase: 2}, {event: close_door}], from: 1, by: 1.05}
  - {state: {who: imp, count: 2}, from: 1.2}
  - {happens: {who: N, event: chase}, from: 2, by: 2.2}
  - {state: {closed: gate}, from: 1.1, by: 1.9}
  - {state: {open: gate}, from: 2.1}
