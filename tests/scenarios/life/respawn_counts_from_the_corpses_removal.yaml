about: With no spread, a fresh monster appears exactly the respawn time after the corpse is gone.
seconds: 12
tick_rates: [10, 20, 60]
map: |
  .A.M.
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar, regen_time: 4, regen_spread: 0}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
expect:
  - {order: [{who: M, event: remove, why: corpse}, {who: M@2, event: spawn}], gap: [3.9, 4.1]}
  - {state: {who: M, count: 0}, from: 1.1, by: 9.9}
  - {state: {who: M, count: 1, hp: 100, mode: idle, listed: 0}, from: 10.2}
