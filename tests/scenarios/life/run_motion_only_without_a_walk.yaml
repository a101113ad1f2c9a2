about: A chasing monster plays its walk if its asset has one, and its run only if it has not.
seconds: 4
field: [16, 8]
assets:
  - {id: both, motions: [01_walk, 05_run]}
  - {id: runs, motions: 05_run}
monsters:
  - {id: bear, hp: 100, wander: 0, asset: both}
  - {id: hound, hp: 100, wander: 0, asset: runs}
spawns:
  M: {monster: bear, at: [12, 2]}
  N: {monster: hound, at: [12, 6]}
players:
  A: {at: [2, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: A, do: hit, target: N, amount: 1}
expect:
  - {happens: {who: M, event: move, motion: 01_walk}}
  - {never: {who: M, event: move, motion: 05_run}}
  - {happens: {who: N, event: move, motion: 05_run}}
  - {never: {who: N, event: move, motion: 01_walk}}
