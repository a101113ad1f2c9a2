about: Energy fills by itself, and a skill waits until it can pay. A reset empties the bar again.
seconds: 16
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
resources: [{id: energy, start: 0%, regen: 20}]
skills: [{id: nova, aim: self, area: 5, damage: 5, costs: energy = 100, cooldown: 0.1}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, resources: energy}
rules: [{monster: boss, name: nova, action: skill, skill: nova}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: use, skill: nova, refused: on_cooldown}
  - {at: 13, who: T, do: leave}
expect:
  - {state: {who: M, rule: nova, why_not: it has 60 energy of the 100 that it needs}, at: 3}
  - {happens: {event: cast, skill: nova}, times: 2}
  - {happens: {event: resource, amount: 0}, from: 13}
