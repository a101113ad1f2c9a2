about: Its area never touches the others, even as its corpse goes.
seconds: 12
field: [30, 10]
settings: {fade_in: 0, host_tags: cursed, corpse_time: 1}
skills: [{id: mist, aim: self, area: 6, damage: 5, lasts: 10}]
monsters:
  - {id: ghost, hp: 100, wander: 0, exists_for: "it.tag:cursed"}
rules: [{monster: ghost, action: trigger, conditions: on_death, skill: mist}]
spawns: {M: {monster: ghost, at: [10, 5]}}
players: {A: {at: [7, 5], standing: {tags: [cursed]}}, B: {at: [11, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
expect:
  - {never: {event: hit, target: B}}
