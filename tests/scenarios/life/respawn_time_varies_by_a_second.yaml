about: A respawn time of 4 s gives 3 to 5 s, spread over the whole range.
seconds: 8
seeds: 200
map: |
  .A.M.
settings: {corpse_time: 1}
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar, regen_time: 4}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
expect:
  - {order: [{who: M, event: remove}, {who: M@2, event: spawn}], gap: [3, 5.05]}
  - {rate: {who: M@2, event: spawn}, from: 5, by: 5.5, is: [15%, 35%]}
  - {rate: {who: M@2, event: spawn}, from: 6.55, by: 7.05, is: [15%, 35%]}
