about: At 45 degrees a second it takes 4 s to turn round, so a cone misses one who has got behind it.
seconds: 8
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: cleave, range: 5, shape: cone, area: 5, arc: 60, damage: 9, delay_before_atk: 0.5}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, turn_rate: 45, speed: 0}
rules: [{monster: boss, action: skill, skill: cleave, first_delay: 1, cooldown: 5}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [29, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {state: {who: M, holds: target.behind}, at: 1.5}
  - {never: {event: hit, skill: cleave}, by: 4}
  - {state: {who: M, facing: [175, 185]}, at: 6.5}
  - {happens: {event: hit, skill: cleave}, from: 6}
