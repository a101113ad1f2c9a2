about: "A boss's bomb does not go off after the win."
seconds: 12
statuses: [{id: fuse, duration: 8, on_end: damage(900)}]
skills: [{id: plant, range: 30, status: fuse}]
encounters: [{id: e}]
monsters: [{id: boss, hp: 1000, damage: 1, wander: 0}]
rules: [{monster: boss, action: skill, skill: plant, uses: 1}]
spawns: {M: {monster: boss, at: [20, 20], encounter: e}}
players: {A: {at: [21, 20]}}
steps: [{at: 1, who: all, do: hit, target: M, amount: 200}, {at: 3, who: all, do: hit, target: M, amount: 800}]
expect:
  - {never: {event: hit, skill: fuse}}
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
