about: With out_of_sight and no hidden spot, a monster respawns on time all the same.
seconds: 4
field: [10, 10]
settings: {corpse_time: 1}
monsters:
  - {id: rat, hp: 10, wander: 0}
spawns:
  M: {monster: rat, at: [5, 5], radius: 3, out_of_sight: yes, regen_time: 1, regen_spread: 0}
players:
  A: {at: [1, 1]}
steps:
  - {at: 1, do: hit, target: M, amount: 10}
expect:
  - {happens: {who: M, event: spawn}, from: 3, by: 3.1}
