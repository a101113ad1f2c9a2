about: What it summons as it dies exists for the same players.
seconds: 10
field: [30, 10]
settings: {fade_in: 0, host_tags: cursed}
monsters:
  - {id: ghost, hp: 100, wander: 0, exists_for: "it.tag:cursed"}
  - {id: wisp, hp: 10, temperament: aggressive, sight: 10}
rules: [{monster: ghost, action: summon, conditions: on_death, summon: wisp}]
spawns: {M: {monster: ghost, at: [10, 5]}}
players: {A: {at: [2, 5], standing: {tags: [cursed]}}, B: {at: [11, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1.1, who: A, do: leave}
expect:
  - {never: {event: hit, target: B}}
  - {state: {who: B, does_not_see: wisp}, from: 2}
