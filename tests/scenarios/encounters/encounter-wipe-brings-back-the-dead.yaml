about: A wipe resets all and brings back the one that died, whose death never reaches the ledger.
seconds: 20
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
encounters: [{id: duo}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
spawns:
  M: {monster: boss, at: [30, 30], encounter: duo, regen_time: 20}
  N: {monster: boss, at: [40, 40], encounter: duo, regen_time: 5}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: hit, target: N, amount: 10000}
  - {at: 15, target: T, do: hit, amount: 5000}
expect:
  - {state: {who: N, count: 0}, from: 3, by: 14.9}
  - {order: [{event: encounter_start}, {event: encounter_wipe}, {who: N@2, event: spawn}]}
  - {state: {who: boss, count: 2, hp: 10000}, at: 20}
  - {never: {event: kill}}
