about: A hit that leaves 1 HP shows the hurt motion, and the one that takes it goes straight to the death motion.
seconds: 3
map: |
  .MA.
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 99}
  - {at: 2, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: hit, target: M, hp: 1, motion: 41_hurt}}
  - {order: [{event: hit, target: M, hp: 0, motion: none}, {who: M, event: death, motion: 50_die}], gap: 0}
