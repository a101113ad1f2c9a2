about: A pick at random gives each of three about a third of the casts.
seconds: 60
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
picks: [{id: anyone}]
skills: [{id: hex, range: 40, damage: 1, cooldown: 0.2}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: trigger, skill: hex, target: anyone}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [36, 30]}
  Q: {at: [38, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
expect:
  - {rate: {event: cast, target: P}, per: {event: cast}, is: [26%, 41%]}
  - {rate: {event: cast, target: Q}, per: {event: cast}, is: [26%, 41%]}
