about: With a referee that is a second late, a lasting area and a shared blow land as often.
seconds: 10
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: rot, range: 9, area: 3, damage: 5, lasts: 4}, {id: slam, range: 9, area: 3, effects: shared_damage(100)}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules:
  - {monster: boss, name: a, action: skill, skill: rot, uses: 1}
  - {monster: boss, name: b, action: skill, skill: slam, uses: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [32, 30]}
steps:
  - {at: 0.5, do: referee_late, delay: 1}
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {happens: {event: hit, skill: rot, target: P}, times: 4}
  - {happens: {event: hit, skill: slam, amount: 50}, times: 2}
