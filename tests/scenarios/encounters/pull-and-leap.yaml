about: It hooks the farthest to its side, and then leaps at the other.
seconds: 6
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: hook, range: 40, effects: pull(50)}, {id: pounce, range: 40, damage: 5, effects: leap}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules:
  - {monster: boss, name: a, action: skill, skill: hook, target: farthest, first_delay: 1, uses: 1}
  - {monster: boss, name: b, action: skill, skill: pounce, target: farthest, first_delay: 3, uses: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [10, 30]}
  Q: {at: [30, 42]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: P, event: teleported, x: [28.5, 29.5]}}
  - {happens: {who: M, event: teleported, z: [40.5, 41.5]}}
