about: A monster cut off on its way home is put there after 15 s, immune until then and no longer.
seconds: 22
map: |
  ..........................#####
  .M......................A.#.X.#
  ..........................#####
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 500, wander: 0, home_range: 12}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 4.5, every: 0.05, until: 20, who: A, do: hit, target: M, amount: 1}
  - {at: 5, who: M, do: teleport, to: X}
expect:
  - {state: {who: M, mode: returning, target: none, listed: 0}, from: 4.5, by: 18.9}
  - {order: [{who: M, event: go_home}, {who: M, event: settle, reason: return_time_up}], gap: [14.9, 15.1]}
  - {happens: {who: M, event: teleported, x: 1.5, z: 1.5}, times: 1}
  - {never: {event: hit, target: M, outcome: hit}, from: 4.5, by: 18.9}
  - {happens: {event: hit, target: M, outcome: hit, hp: 499}, from: 19, by: 19.5}
