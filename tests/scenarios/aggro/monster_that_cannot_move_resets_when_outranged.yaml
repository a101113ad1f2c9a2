about: A turret that is shot from beyond its range resets after 5 s, like any monster that can reach nobody.
seconds: 8
map: |
  .M.........A.
monsters:
  - {id: turret, hp: 100, speed: 0, style: ranged, range: 5}
spawns:
  M: {monster: turret}
players:
  A: {}
steps:
  - {at: 1, every: 1, until: 5, who: A, do: hit, target: M, amount: 10}
expect:
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 6, by: 6.3}
  - {state: {who: M, mode: idle, hp: 100}, at: 8}
