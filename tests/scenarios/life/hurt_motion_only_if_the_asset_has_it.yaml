about: A hit shows the hurt motion where the asset has one, and lands with no motion where it has not.
seconds: 3
map: |
  .MAN.
assets:
  - {id: soft, motions: [01_walk, 41_hurt]}
  - {id: stiff, motions: 01_walk}
monsters:
  - {id: boar, hp: 100, wander: 0, asset: soft}
  - {id: golem, hp: 100, wander: 0, asset: stiff}
spawns:
  M: {monster: boar}
  N: {monster: golem}
players:
  A: {}
steps:
  - {at: 1, who: A, do: attack, target: M}
  - {at: 2.5, who: A, do: attack, target: N}
expect:
  - {happens: {event: hit, target: M, amount: 10, motion: 41_hurt}}
  - {happens: {event: hit, target: N, amount: 10, motion: none}}
