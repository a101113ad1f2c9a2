about: A debuffer whose target is immune to its curse goes on to attack.
seconds: 9
field: [40, 20]
settings: {fade_in: 0, block_rate: 0}
factions: [{id: town, enemies: [monsters]}]
statuses: [{id: slowed, effect: slow, factor: 50%, duration: 10}]
skills: [{id: mire, delivery: spell, range: 10, status: slowed, delay_before_atk: 0.5}]
monsters: [{id: m, hp: 1000, wander: 0, style: debuff, skills: [mire], temperament: aggressive, sight: 8}, {id: g, hp: 1000, wander: 0, faction: town, immune: [slow]}]
spawns:
  M: {monster: m, at: [10, 10]}
  G: {monster: g, at: [12, 10]}
players:
  A: {at: [30, 10]}
expect: [{happens: {who: M, event: swing, skill: attack}}]
