about: The master had no reset, as it was dead.
seconds: 30
field: [130,10]
encounters: [{id: e}]
monsters: [{id: a, hp: 100, wander: 0}]
spawns: {M: {monster: a, at: [10,5], encounter: e}, N: {monster: a, at: [12,5], encounter: e}, K: {monster: a, at: [30,5], link: M, regen_time: 86400}}
players: {A: {at: [6,5]}}
settings: {corpse_time: 1, fade_in: 0}
steps: [{at: 1, do: hit, target: K, amount: 100},{at: 2, who: A, do: hit, target: M, amount: 100},{at: 6, who: A, do: leave}]
expect:
  - {happens: {event: encounter_wipe}}
  - {happens: {event: spawn, who: M}, times: 2}
  - {happens: {event: spawn, who: K}, times: 2}
