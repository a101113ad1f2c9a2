about: A pick filters by tag, ranks by level, and settles a tie by distance. A skill lands on each of its count.
seconds: 4
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
classes: [{id: priest, hp: 500, tags: healer}, {id: knight, hp: 500}]
picks: [{id: healers, filter: "it.tag:healer", rank: [it.level, 0 - it.distance], count: 2}]
skills: [{id: hex, range: 40, damage: 5}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: skill, skill: hex, target: healers, first_delay: 1, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30], class: knight, level: 9}
  P: {at: [40, 30], class: priest, level: 5}
  Q: {at: [36, 30], class: priest, level: 2}
  R: {at: [38, 30], class: priest, level: 2}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: hit, skill: hex}, times: 2}
  - {happens: {event: hit, skill: hex, target: P}}
  - {happens: {event: hit, skill: hex, target: Q}}
