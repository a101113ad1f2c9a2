about: With no arena, a member whose chase rule forbids the raid stays calm, and does not wipe the fight by giving up.
seconds: 4
field: [100, 20]
settings: {fade_in: 0}
encounters: [{id: watch}]
monsters: [{id: guard, hp: 1000, damage: 1, wander: 0}]
spawns: {M: {monster: guard, at: [10, 10], encounter: watch}, N: {monster: guard, at: [70, 10], encounter: watch}}
players: {A: {at: [11, 10]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}, {at: 3, who: A, do: teleport, to: [39.5, 10]}]
expect:
  - {state: {who: N, mode: idle}, by: 2.9}
  - {state: {who: N, mode: fighting}, at: 4}
  - {never: {event: encounter_wipe}}
