about: A patroller that is rooted walks on to the same point afterwards.
seconds: 12
tick_rates: [10, 20, 60]
field: [60, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: bound, effect: root, duration: 3}
skills:
  - {id: bind, aim: self, status: bound}
monsters:
  - {id: ogre, hp: 100, wander: 0, speed: 4}
spawns:
  M: {monster: ogre, at: [5, 5], route: [[5, 5], [55, 5]]}
rules:
  - {monster: ogre, action: skill, skill: bind, fires: when_calm, conditions: progress > 2, cooldown: 60}
players:
  A: {at: [20, 9]}
expect:
  - {state: {who: M, moving: no, status: bound}, from: 2, by: 3.5}
  - {happens: {who: M, event: move, x: 55}, from: 3.5, by: 5.5}
