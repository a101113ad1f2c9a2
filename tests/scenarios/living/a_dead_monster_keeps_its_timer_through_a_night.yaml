about: Its row's condition ends and holds again, and it is still not back early.
seconds: 40
field: [20, 10]
settings: {corpse_time: 1}
zone_variables: [{id: open, start: yes}]
monsters: [{id: rat, hp: 100}]
spawns: {M: {monster: rat, at: [10, 5], condition: zone.open, regen_time: 30, regen_spread: 0}}
players: {A: {at: [1, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 5, do: set, variable: zone.open, value: no}
  - {at: 10, do: set, variable: zone.open, value: yes}
expect:
  - {state: {who: M, count: 0}, from: 1.1, by: 31.5}
  - {state: {who: M, count: 1}, from: 33}
