about: A stunning hit puts a monster in the confused motion, and it does nothing for 2 s.
seconds: 5
tick_rates: [10, 20, 60]
map: |
  .MA.
settings: {block_rate: 0%}
statuses:
  - {id: dazed, effect: stun}
skills:
  - {id: bash, damage: 5, status: dazed}
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: bash, target: M}
expect:
  - {order: [{who: M, event: status, motion: 42_confused}, {who: M, event: status_end}], gap: [1.95, 2.1]}
  - {never: {who: M, event: swing}, by: 2.95}
  - {happens: {who: M, event: swing}, from: 3, by: 3.4}
