about: A translucent monster that is attacked fights back at once, while the one beside it waits.
seconds: 4.9
map: |
  .N.A.M.
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf}
  N: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: attack, target: M}
expect:
  - {happens: {who: M, event: chase, target: A, reason: attacked}, from: 1, by: 1.1}
  - {happens: {who: M, event: hit, target: A}, by: 2.5}
  - {never: {who: N, event: chase}}
