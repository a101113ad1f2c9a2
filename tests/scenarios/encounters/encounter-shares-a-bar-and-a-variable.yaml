about: Both fight as one is pulled, and they have one bar and one counter.
seconds: 5
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
encounters: [{id: duo, resources: ward, variables: hits}]
resources: [{id: ward}]
skills: [{id: sap, range: 40, damage: 1, effects: "resource(ward, -30)"}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, resources: ward, variables: hits = 0}
rules: [{monster: boss, action: set, arguments: hits = hits + 1, conditions: "hit_by:sap"}]
spawns:
  M: {monster: boss, at: [30, 30], encounter: duo, regen_time: 20}
  N: {monster: boss, at: [40, 40], encounter: duo, regen_time: 5}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: use, skill: sap, target: M}
  - {at: 3, who: T, do: use, skill: sap, target: N}
expect:
  - {state: {who: N, target: T}, at: 1.3}
  - {state: {who: boss, holds: "resource:ward == 40 and hits == 2"}, at: 4}
