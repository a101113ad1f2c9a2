about: Whoever walks into the arena is in the fight. It is a wipe once all have left it.
seconds: 10
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
markers:
  ring: {at: [30, 30], size: 15}
encounters: [{id: duo, arena: ring}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
spawns:
  M: {monster: boss, at: [30, 30], encounter: duo, regen_time: 20}
  N: {monster: boss, at: [40, 40], encounter: duo, regen_time: 5}
players:
  T: {at: [31, 30]}
  P: {at: [10, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 3, who: P, do: move, to: [20, 30]}
  - {at: 6, who: all, do: teleport, to: [10, 30]}
expect:
  - {state: {who: N, listed: 1}, at: 2}
  - {state: {who: N, listed: 2}, at: 5}
  - {happens: {event: encounter_wipe}, from: 6, by: 6.5}
