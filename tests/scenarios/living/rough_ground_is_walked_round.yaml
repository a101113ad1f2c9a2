about: One goes round the mud, and one that ignores it goes straight through.
seconds: 10
field: [30, 20]
settings: {fade_in: 0}
movements: [{id: webbed, ignores_rough: yes}]
terrain: {mud: {kind: rough, at: [15, 10], width: 8, depth: 6}}
markers: {mud: {at: [15, 10], size: 2.5}}
monsters: [{id: cow, hp: 100, wander: 0}, {id: duck, base: cow, movement: webbed}]
spawns: {M: {monster: cow, at: [5, 10]}, K: {monster: duck, at: [5, 10]}}
players: {A: {at: [25, 10]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: hit, target: K, amount: 1}
expect:
  - {state: {who: M, holds: "not in_area:mud"}}
  - {state: {who: K, holds: "in_area:mud"}, at: 3.5}
  - {happens: {who: M, event: hit, target: A}}
