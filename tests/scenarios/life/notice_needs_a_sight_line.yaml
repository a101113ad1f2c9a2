about: A wall hides a player from a monster, and a gap in the floor does not.
seconds: 4
map: |
  .......
  ..#.~..
  .A#M~B.
  ..#.~..
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf}
players:
  A: {}
  B: {absent: true}
steps:
  - {at: 2, who: B, do: join}
expect:
  - {never: {who: M, event: chase, target: A}}
  - {happens: {who: M, event: chase, target: B, reason: noticed}, from: 2, by: 2.5}
