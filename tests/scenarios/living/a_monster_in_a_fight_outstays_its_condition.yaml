about: A row's condition ends, and its monster fights on until it is calm.
seconds: 40
field: [120, 10]
settings: {fade_in: 0}
zone_variables: [{id: open, start: yes}]
monsters: [{id: rat, hp: 100, wander: 0}]
spawns: {M: {monster: rat, at: [10, 5], condition: zone.open}}
players: {A: {at: [9, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: set, variable: zone.open, value: no}
  - {at: 10, who: A, do: teleport, to: [115, 5]}
expect:
  - {happens: {who: M, event: hit, target: A}, from: 8, by: 10}
  - {order: [{who: M, event: settle}, {who: M, event: remove}]}
