about: A summon whose wind-up is broken brings nobody.
seconds: 4
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: dazed, effect: stun, duration: 0.5}
skills:
  - {id: bash, range: 9, status: dazed}
monsters:
  - {id: orc, hp: 1000, wander: 0}
  - {id: imp, hp: 10, wander: 0, speed: 0}
  - {id: bat, hp: 10, wander: 0, speed: 0}
rules:
  - {monster: orc, action: summon, summon: imp, cast_time: 1}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.5, who: A, do: use, skill: bash, target: M}
expect:
  - {happens: {who: M, event: interrupt}}
  - {never: {who: M, event: summon}}
