about: Hits during the wind-up and recovery neither end nor delay a monster's attacks.
seconds: 6
map: |
  .MA.
monsters:
  - {id: ogre, hp: 100, wander: 0, delay_before_atk: 1, delay_after_atk: 1, attack_interval: 2}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, every: 0.3, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: hit, target: M, motion: 41_hurt}, from: 1.2, by: 1.9}
  - {order: [{who: M, event: swing}, {who: M, event: hit}, {who: M, event: swing}, {who: M, event: hit}], gap: [0.95, 1.05]}
  - {never: {event: interrupt}}
