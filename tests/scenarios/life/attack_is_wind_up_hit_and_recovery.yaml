about: The hit comes after the wind-up, and the monster does not give chase until its recovery is over.
seconds: 6
tick_rates: [10, 20, 60]
map: |
  .MA.........B.
monsters:
  - {id: ogre, hp: 100, wander: 0, delay_before_atk: 1, delay_after_atk: 2, attack_interval: 3, attack_motion: 12_club}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2.5, who: A, do: teleport, to: B}
expect:
  - {happens: {who: M, event: swing, skill: attack, motion: 12_club}, times: 1}
  - {order: [{who: M, event: swing}, {who: M, event: hit, target: A, amount: 10}], gap: [0.95, 1.1]}
  - {order: [{who: M, event: hit}, {who: M, event: move}], gap: [1.9, 2.3]}
