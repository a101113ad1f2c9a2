about: A charge up a ramp keeps to its slope, and hits.
seconds: 3
level: levels/storeys.obj
settings: {fade_in: 0}
skills:
  - {id: gore, delivery: charge, range: 15, damage: 20, delay_before_atk: 0.5, cooldown: 30}
monsters:
  - {id: boar, hp: 100, wander: 0, skills: gore}
spawns:
  M: {monster: boar, at: [22, 0, 1.5]}
players:
  A: {at: [13, 3.5, 1.5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, skill: gore, target: A, outcome: hit}, from: 2, by: 2.5}
  - {state: {who: M, x: [12, 15], y: [2.5, 4.2]}, from: 2.5}
