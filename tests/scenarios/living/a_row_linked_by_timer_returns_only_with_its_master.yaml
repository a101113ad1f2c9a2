about: Trash stays dead for as long as its boss does not come anew.
seconds: 40
field: [20, 10]
settings: {corpse_time: 1}
monsters: [{id: rat, hp: 10}]
spawns:
  M: {monster: rat, at: [5, 5], regen_time: 10, regen_spread: 0}
  K: {monster: rat, count: 2, at: [15, 5], radius: 1, regen_time: 1, link: M, link_by: timer}
players: {A: {at: [1, 5]}}
steps:
  - {at: 1, do: hit, target: K.1, amount: 10}
  - {at: 20, do: hit, target: M, amount: 10}
expect:
  - {state: {who: K, count: 1}, from: 1.1, by: 30.9}
  - {state: {who: K, count: 2}, from: 31.5}
