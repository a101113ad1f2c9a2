about: A timed tag ends by itself, and not by leaving.
seconds: 14
field: [30, 10]
settings: {fade_in: 0}
factions: [{id: watch}]
monsters: [{id: crier, hp: 100, wander: 0, faction: watch}]
rules: [{monster: crier, action: tag, conditions: interacted, duration: 10, arguments: tag = wanted}]
spawns: {M: {monster: crier, at: [10, 5]}}
players: {A: {at: [9, 5]}, B: {at: [1, 1]}}
steps:
  - {at: 1, who: A, do: interact, target: M}
  - {at: 3, who: A, do: leave}
  - {at: 4, who: A, do: join}
expect:
  - {state: {who: A, holds: "tag:wanted"}, from: 4.2, by: 10.9}
  - {state: {who: A, holds: "not tag:wanted"}, from: 11.3}
