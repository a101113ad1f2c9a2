about: A charge that is slowed on the way stops when its time is up, and does not go on at charging speed.
seconds: 4
field: [40, 5]
settings: {block_rate: 0%}
statuses:
  - {id: mired, effect: slow, factor: 50%, duration: 9}
skills:
  - {id: gore, delivery: charge, range: 20, charge_speed: 10, damage: 5}
  - {id: mire, range: 30, status: mired}
monsters:
  - {id: bull, hp: 100, wander: 0, speed: 2}
rules:
  - {monster: bull, action: skill, skill: gore}
spawns:
  M: {monster: bull, at: [1, 2]}
players:
  A: {at: [20, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: mire, target: M}
expect:
  - {happens: {who: M, event: move, speed: 5}, at: 2}
  - {happens: {who: M, event: stop, x: [15, 17]}, from: 3, by: 3.1}
  - {never: {who: M, event: hit}}
