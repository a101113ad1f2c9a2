about: A monster killed during a wind-up never lands the spell.
seconds: 5
map: |
  .M...A.
skills:
  - {id: doom, delivery: spell, range: 10, damage: 500, delay_before_atk: 2}
monsters:
  - {id: lich, hp: 100, wander: 0, style: magic, skills: doom}
spawns:
  M: {monster: lich}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2.9, who: A, do: hit, target: M, amount: 99}
expect:
  - {order: [{who: M, event: swing, skill: doom}, {who: M, event: death}]}
  - {never: {who: M, event: hit}}
