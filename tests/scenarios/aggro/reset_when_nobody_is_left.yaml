about: A monster that chases to the end fights on when one enemy leaves, and resets when the last dies.
seconds: 5
map: |
  .AMB.
monsters:
  - {id: ogre, hp: 100, wander: 0, chase: to_the_end}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: leave}
  - {at: 4, do: hit, target: B, amount: 1000}
expect:
  - {never: {event: go_home}, by: 3.95}
  - {happens: {who: M, event: go_home, reason: nobody_left}, from: 4, by: 4.3}
