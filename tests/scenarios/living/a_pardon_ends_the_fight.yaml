about: A guard leaves off as the player's tag is taken away, and starts again as it is given.
seconds: 20
field: [30, 10]
settings: {fade_in: 0, host_tags: wanted}
factions: [{id: watch}]
monsters: [{id: guard, hp: 100, wander: 0, faction: watch, temperament: aggressive, sight: 10, hostile_to: "it.tag:wanted"}]
spawns: {M: {monster: guard, at: [10, 5]}}
players: {A: {at: [5, 5], standing: {tags: [wanted]}}}
steps:
  - {at: 4, who: A, do: standing, standing: {}}
  - {at: 15, who: A, do: standing, standing: {tags: [wanted]}}
expect:
  - {happens: {who: M, event: hit, target: A}, by: 4}
  - {never: {who: M, event: hit}, from: 4.2, by: 15}
  - {state: {who: M, listed: 0}, from: 4.3, by: 14.9}
  - {happens: {who: M, event: hit, target: A}, from: 15}
