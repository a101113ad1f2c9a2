about: One who shoots in from outside the arena only makes it reset.
seconds: 12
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
  P: {at: [10, 30]}
steps:
  - {at: 1, every: 1, until: 10, who: P, do: hit, target: M, amount: 3000}
expect:
  - {never: {event: death}}
  - {state: {who: M, hp: 10000}, at: 12}
