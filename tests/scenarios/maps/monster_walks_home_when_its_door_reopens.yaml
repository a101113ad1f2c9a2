about: A monster whose way home was closed walks on when it opens, with no teleport.
seconds: 12
map: |
  ...#................
  .M.D..............A.
  ...#................
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 500, wander: 0, home_range: 12}
objects:
  D: {kind: door, open: yes}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 5, do: close, door: D}
  - {at: 7, do: open, door: D}
expect:
  - {happens: {who: M, event: settle, reason: arrived}, from: 7, by: 9.5}
  - {never: {who: M, event: teleported}}
