about: Its formula spares the innocent only until they strike it.
seconds: 10
field: [30, 10]
settings: {fade_in: 0, host_tags: wanted}
factions: [{id: watch}]
monsters: [{id: guard, hp: 100, wander: 0, faction: watch, temperament: aggressive, sight: 10, hostile_to: "it.tag:wanted"}]
spawns: {M: {monster: guard, at: [10, 5]}}
players: {A: {at: [9, 5]}}
steps: [{at: 3, who: A, do: attack, target: M}]
expect:
  - {never: {event: chase}, by: 2.9}
  - {state: {who: M, why_calm: does not hold for A}, at: 2}
  - {happens: {who: M, event: hit, target: A}, from: 8}
