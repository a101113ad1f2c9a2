about: A running player goes at half speed while slowed and at double while hasted.
seconds: 6
field: [60, 4]
statuses:
  - {id: chilled, effect: slow, factor: 50%}
  - {id: swift, effect: haste, factor: 200%, duration: 1}
skills:
  - {id: frost, range: 20, status: chilled, cooldown: 60}
  - {id: sprint, aim: self, status: swift}
monsters:
  - {id: wisp, hp: 1000, wander: 0, damage: 0, skills: frost}
spawns:
  M: {monster: wisp, at: [1, 2]}
players:
  A: {at: [2, 2]}
steps:
  - {at: 0.5, who: A, do: move, to: [58, 2]}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 4, who: A, do: use, skill: sprint}
  - {at: 4.1, who: A, do: move, to: [58, 2]}
expect:
  - {order: [{who: A, event: move, speed: 3}, {who: A, event: move, speed: 6}], gap: [1.95, 2.05]}
  - {order: [{who: A, event: move, speed: 12}, {who: A, event: move, speed: 6}], gap: [0.85, 1.05]}
