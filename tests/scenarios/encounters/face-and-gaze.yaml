about: It turns to a marker for a time. Its gaze hurts only those who look at it.
seconds: 6
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
markers:
  mirror: {at: [30, 10]}
skills: [{id: gaze, aim: self, area: 30, effects: "damage(50, if = it.facing)"}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules:
  - {monster: boss, action: face, arguments: [to = mirror, duration = 2], first_delay: 1, uses: 1}
  - {monster: boss, action: trigger, skill: gaze, first_delay: 3, uses: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [44, 30]}
  Q: {at: [30, 38]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1, who: P, do: move, to: [40, 30]}
  - {at: 1, who: Q, do: move, to: [30, 42]}
expect:
  - {state: {who: M, facing: -90, target: T}, from: 2.2, by: 3.9}
  - {state: {who: M, facing: 0}, at: 5}
  - {state: {who: P, hp: 950}, at: 5}
  - {state: {who: Q, hp: 1000}, at: 5}
