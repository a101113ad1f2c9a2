about: A stun during the wind-up ends the cast there and then, and the spell never lands.
seconds: 7
map: |
  .M...A.
statuses:
  - {id: dazed, effect: stun, duration: 0.5}
skills:
  - {id: doom, delivery: spell, range: 10, damage: 500, delay_before_atk: 2, cooldown: 60}
  - {id: stone, range: 10, status: dazed}
monsters:
  - {id: lich, hp: 100, wander: 0, style: magic, skills: doom}
spawns:
  M: {monster: lich}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: stone, target: M}
expect:
  - {happens: {who: M, event: swing, skill: doom}, by: 1.5}
  - {happens: {who: M, event: interrupt}, from: 2, by: 2.05}
  - {never: {who: M, event: hit, skill: doom}}
