about: A monster whose way home is closed as it walks stays on its side, immune, and is home and can be hurt by 15 s.
seconds: 21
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
  - {at: 4.5, every: 0.05, until: 20, who: A, do: hit, target: M, amount: 1}
  - {at: 5, do: close, door: D}
expect:
  - {state: {who: M, mode: returning, target: none, listed: 0, x: [4, 14]}, from: 4.5, by: 18.9}
  - {order: [{who: M, event: go_home}, {who: M, event: settle, reason: return_time_up}], gap: [14.9, 15.1]}
  - {happens: {who: M, event: teleported, x: 1.5, z: 1.5}, times: 1}
  - {never: {event: hit, target: M, outcome: hit}, from: 4.5, by: 18.9}
  - {happens: {event: hit, target: M, outcome: hit, hp: 499}, from: 19, by: 19.5}
