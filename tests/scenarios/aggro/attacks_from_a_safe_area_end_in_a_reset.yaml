about: A shooter never fires at a player on safe floor, and resets after 5 s however often it is hit from there.
seconds: 8
map: |
  .+...M.
settings: {fade_in: 0}
monsters:
  - {id: archer, hp: 1000, wander: 0, style: ranged, temperament: aggressive}
spawns:
  M: {monster: archer}
players:
  A: {at: [1.5, 0.5]}
steps:
  - {at: 1, every: 0.5, until: 5.5, who: A, do: hit, target: M, amount: 10}
expect:
  - {never: {who: M, event: chase}}
  - {never: {who: M, event: swing}}
  - {state: {who: M, listed: 1}, from: 1.1, by: 5.9}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 6, by: 6.3}
  - {state: {who: M, mode: idle, hp: 1000}, at: 8}
