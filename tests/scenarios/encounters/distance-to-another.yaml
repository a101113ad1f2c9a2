about: A spark jumps to whoever is nearest to its first victim, and not to the caster.
seconds: 3
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
picks: [{id: next, source: sight, within: 30, filter: not it.is_target, rank: "it.distance_to:target", take: lowest}]
skills: [{id: spark, range: 30, damage: 5}]
monsters: [{id: boss, hp: 9000, damage: 0, speed: 0}]
rules: [{monster: boss, action: trigger, skill: spark, target: next, uses: 1}]
spawns: {M: {monster: boss, at: [20, 20]}}
players: {A: {at: [5, 20]}, B: {at: [5, 24]}, C: {at: [21, 20]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}]
expect:
  - {happens: {event: hit, skill: spark, target: B}}
  - {never: {event: hit, target: C}}
