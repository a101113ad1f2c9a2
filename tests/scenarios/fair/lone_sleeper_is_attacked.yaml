about: A monster whose only enemy is asleep attacks them.
seconds: 8
tick_rates: [10, 20, 60]
field: [20, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: asleep, effect: sleep, duration: 20}
skills:
  - {id: lull, range: 40, status: asleep, cooldown: 60}
monsters:
  - {id: ogre, wander: 0, hp: 1000, skills: [lull]}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [6, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{who: A, event: status, status: asleep}, {who: M, event: hit, skill: attack, outcome: hit}]}
