about: Asked why it is calm, a monster names what stands between it and the nearest enemy.
seconds: 6
map: |
  A.....B#C
  .......#.
  ....M..#.
  ~~~~~~~#.
  ....D..#P
settings: {fade_in: 1}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, sight: 4.3}
  - {id: cow, hp: 100, wander: 0}
spawns:
  M: {monster: wolf}
  P: {monster: cow}
players:
  A: {}
steps:
  - {at: 2, who: A, do: teleport, to: [8.5, 2.5]}
  - {at: 3, who: A, do: teleport, to: D}
  - {at: 4, who: A, do: teleport, to: B}
expect:
  - {state: {who: P, why_calm: it is passive}}
  - {state: {who: M, why_calm: it fades in for 0.5 s more}, at: 0.5}
  - {state: {who: M, why_calm: "A at 4.47 m, is beyond its sight of 4.3 m"}, at: 1.5}
  - {state: {who: M, why_calm: is behind a wall}, at: 2.5}
  - {state: {who: M, why_calm: cannot be reached}, at: 3.5}
  - {happens: {who: M, event: chase, reason: noticed}, from: 4, by: 4.2}
