about: It and its summons neither notice nor hurt the others, who cannot strike it. It goes as the tag does.
seconds: 12
field: [30, 10]
settings: {fade_in: 0, host_tags: cursed}
skills: [{id: wail, aim: self, area: 10, damage: 5, cooldown: 2}]
monsters:
  - {id: ghost, hp: 100, wander: 0, temperament: aggressive, sight: 10, skills: wail, exists_for: "it.tag:cursed"}
  - {id: wisp, hp: 10, temperament: aggressive}
rules: [{monster: ghost, action: summon, conditions: on_engage, summon: wisp}]
spawns: {M: {monster: ghost, at: [10, 5]}}
players: {A: {at: [5, 5], standing: {tags: [cursed]}}, B: {at: [9, 5]}}
steps:
  - {at: 3, who: B, do: attack, target: M, refused: unknown_target}
  - {at: 8, who: A, do: standing, standing: {}}
expect:
  - {happens: {event: hit, skill: wail, target: A}}
  - {never: {event: hit, target: B}}
  - {state: {who: B, does_not_see: M}}
  - {state: {who: B, does_not_see: wisp}, from: 2, by: 7}
  - {state: {who: A, sees: wisp}, from: 2, by: 7}
  - {state: {who: A, does_not_see: M}, from: 8.3}
  - {never: {event: hit}, from: 8.3}
