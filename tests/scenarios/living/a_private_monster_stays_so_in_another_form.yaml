about: It becomes a type that exists for all, and still exists for some.
seconds: 10
field: [120, 10]
settings: {fade_in: 0, host_tags: cursed}
monsters:
  - {id: ghost, hp: 100, wander: 0, exists_for: "it.tag:cursed"}
  - {id: wraith, hp: 10, temperament: aggressive, sight: 10}
rules: [{monster: ghost, action: become, hp_below: 50%, arguments: monster = wraith}]
spawns: {M: {monster: ghost, at: [10, 5]}}
players: {A: {at: [2, 5], standing: {tags: [cursed]}}, B: {at: [11, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 60}
expect:
  - {state: {who: B, does_not_see: M}}
