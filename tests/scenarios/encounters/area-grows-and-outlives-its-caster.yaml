about: A pool grows by 2 m a second, and goes on pulsing when its caster is dead and gone.
seconds: 10
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%, corpse_time: 1}
skills: [{id: rot, aim: self, area: 2, damage: 5, lasts: 8, grows: 2}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: skill, skill: rot, conditions: on_death}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [41, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 10000}
expect:
  - {happens: {event: hit, skill: rot, target: T}, times: 8}
  - {never: {event: hit, target: P}, by: 5.9}
  - {happens: {event: hit, target: P}, times: 3}
