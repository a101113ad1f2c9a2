about: Thorns go to whoever dealt each heavy hit, although both come in one tick.
seconds: 3
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: thorns, range: 50, damage: 7}, {id: bolt, range: 30, damage: 60}, {id: dart, range: 30, damage: 5}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: trigger, skill: thorns, target: event, conditions: [hit_from_range, event.amount > 50]}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [40, 30]}
  Q: {at: [41, 30]}
  R: {at: [42, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: P, do: use, skill: bolt, target: M}
  - {at: 2, who: Q, do: use, skill: dart, target: M}
  - {at: 2, who: R, do: use, skill: bolt, target: M}
expect:
  - {happens: {event: hit, skill: thorns}, times: 2}
  - {happens: {event: hit, skill: thorns, target: P}}
  - {happens: {event: hit, skill: thorns, target: R}}
