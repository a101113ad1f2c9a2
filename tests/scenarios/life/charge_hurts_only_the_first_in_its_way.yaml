about: A charge at a far player hits the one who stands in the way, once, and nobody after.
seconds: 4
tick_rates: [10, 20, 60]
map: |
  ..............
  .M....B.C..A..
  ..............
skills:
  - {id: gore, delivery: charge, range: 15, damage: 50, cooldown: 60}
monsters:
  - {id: bull, hp: 100, wander: 0, damage: 0, skills: gore}
spawns:
  M: {monster: bull}
players:
  A: {}
  B: {}
  C: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: swing, skill: gore, target: A}}
  - {happens: {who: M, event: hit}, times: 1}
  - {happens: {who: M, event: hit, target: B, skill: gore, amount: 50}}
