about: Get in, get aside, move on, stand together, and kill the totems within 10 s.
do:
  - skill: tide_ring
  - {skill: tide_lance, target: random}
  - {skill: brine_pool, target: two_of_them}
  - stand: 2
  - {skill: breaker, target: random}
  - {summon: tide_totem, count: 2, at: plinths}
  - stand: 12
