about: "Damage falls off from the middle of the area."
seconds: 4
skills: [{id: blast, area: 20, range: 30, effects: "damage(200 - 10 * from_middle)"}]
monsters: [{id: boss, hp: 9000, damage: 1, wander: 0}]
rules: [{monster: boss, action: trigger, skill: blast, uses: 1, arguments: at = 30 20}]
players: {A: {at: [21, 20]}, B: {at: [30, 20]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 100}]
expect:
  - {happens: {event: hit, target: B, amount: 200}}
  - {happens: {event: hit, skill: blast, target: A, amount: 110}}
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
spawns: {M: {monster: boss, at: [20, 20]}}
