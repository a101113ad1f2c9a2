about: A rule whose pick finds nobody says that, and a count of it is 0.
seconds: 3
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
picks: [{id: others, filter: not it.is_target}]
skills: [{id: hex, range: 40, damage: 5}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, name: hex, action: skill, skill: hex, target: others}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {state: {who: M, rule: hex, why_not: others, holds: "count:others == 0"}, at: 3}
