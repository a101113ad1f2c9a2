about: A graph switches a row on and off. Its monsters come at once, and leave when nobody sees them.
seconds: 12
field: [120, 10]
settings: {fade_in: 0}
stay_awake: true
graphs:
  keeper: {runs: always, do: {sequence: [{stand: 2}, {switch_on: K}, {stand: 3}, {switch_off: K}, stand]}}
monsters: [{id: keeper, hp: 10, graph: keeper}, {id: rat, hp: 10, wander: 0}]
spawns:
  M: {monster: keeper, at: [5, 5]}
  K: {monster: rat, count: 2, at: [10, 5], off: yes}
players: {A: {at: [8, 5]}}
steps: [{at: 8, who: A, do: teleport, to: [115, 5]}]
expect:
  - {state: {who: K, count: 0}, by: 2}
  - {state: {who: K, count: 2}, from: 2.5, by: 8}
  - {happens: {who: M, event: switch_off, spawn: K}, times: 1}
  - {state: {who: K, count: 0}, from: 9.5}
