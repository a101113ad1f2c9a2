about: After a win all come back together, at the time of the slowest row, and can be fought again.
seconds: 35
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
  - {at: 1, who: T, do: hit, target: N, amount: 10000}
  - {at: 3, who: T, do: hit, target: M, amount: 10000}
  - {at: 32, who: T, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: kill}, times: 2, from: 3, by: 3.2}
  - {state: {who: boss, count: 0}, from: 4, by: 28}
  - {state: {who: boss, count: 2}, at: 28.3}
  - {happens: {event: encounter_start}, times: 2}
