about: The next monster appears at the regen position if that is 50 m away, and at the original point if it is farther.
seconds: 9
field: [60, 8]
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  near: {monster: boar, at: [2, 2], regen_time: 1, regen_position: [52, 2]}
  far: {monster: boar, at: [2, 6], regen_time: 1, regen_position: [52.5, 6]}
players:
  A: {at: [27, 4]}
steps:
  - {at: 1, who: A, do: hit, target: near, amount: 100}
  - {at: 1, who: A, do: hit, target: far, amount: 100}
expect:
  - {happens: {who: near@1, event: spawn, x: 2, z: 2}}
  - {happens: {who: near@2, event: spawn, x: 52, z: 2}}
  - {happens: {who: far@2, event: spawn, x: 2, z: 6}}
  - {state: {who: near, x: 52}, at: 9}
