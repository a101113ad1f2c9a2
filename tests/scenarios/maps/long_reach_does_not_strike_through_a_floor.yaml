about: A monster whose reach would span two floors does not strike a player above it, and resets.
seconds: 7
level: levels/dead_end.obj
settings: {fade_in: 0}
monsters:
  - {id: giant, hp: 100, wander: 0, reach: 4}
spawns:
  M: {monster: giant, at: [6, 0, 1]}
players:
  A: {at: [6, 3, 1]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: swing}}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 5.9, by: 6.3}
