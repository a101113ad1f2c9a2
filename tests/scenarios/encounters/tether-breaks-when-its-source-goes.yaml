about: "A tether does not hurt from 18 m once its source is gone."
seconds: 8
statuses: [{id: leashed, duration: 20, on_pulse: "damage(30, if = it.distance <= 10); remove_status(leashed, if = it.distance > 10)"}]
skills: [{id: leash, range: 30, status: leashed}]
monsters: [{id: boss, hp: 100, damage: 1, wander: 0}]
rules: [{monster: boss, action: skill, skill: leash, uses: 1}]
players: {A: {at: [21, 20]}}
steps: [{at: 1, who: all, do: hit, target: M, amount: 1}, {at: 1.5, who: A, do: hit, target: M, amount: 100}, {at: 2, who: A, do: move, to: [38, 20]}]
settings: {fade_in: 0, corpse_time: 0.5}
expect:
  - {never: {event: hit, skill: leashed}, from: 5}
field: [40, 40]
spawns: {M: {monster: boss, at: [20, 20]}}
