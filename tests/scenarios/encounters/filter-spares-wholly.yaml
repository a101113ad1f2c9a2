about: A gaze lands only on those who face it, and its shared damage is divided among them alone.
seconds: 3
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: gaze, aim: self, area: 20, filter: it.facing, effects: shared_damage(90 + amount), delay_before_atk: 1}]
monsters: [{id: boss, hp: 9000, damage: 0, speed: 0}]
rules: [{monster: boss, action: skill, skill: gaze, uses: 1, arguments: amount = 10 * listed}]
spawns: {M: {monster: boss, at: [20, 20]}}
players: {A: {at: [15, 20]}, B: {at: [25, 20]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}]
expect:
  - {happens: {event: hit, skill: gaze, target: A, amount: 100}}
  - {never: {event: hit, target: B}}
