about: Its pools go when it resets.
seconds: 12
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: rot, range: 40, area: 3, damage: 5, lasts: 60}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, home_range: 5}
rules: [{monster: boss, action: skill, skill: rot, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [5, 5]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: leave}
  - {at: 5, who: P, do: teleport, to: [31, 30]}
expect:
  - {happens: {event: hit, skill: rot, target: T}}
  - {never: {event: hit, target: P}}
