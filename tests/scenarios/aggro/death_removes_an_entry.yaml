about: A player who dies is off the list at once, and the monster turns to the next and leaves the revived one alone.
seconds: 9
map: |
  .AMB.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 500}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
  - {at: 2, do: hit, target: A, amount: 1000}
expect:
  - {state: {who: M, listed: 2, target: A}, at: 1.9}
  - {state: {who: M, listed: 1}, from: 2}
  - {state: {who: M, target: B}, from: 2.3}
  - {happens: {who: A@2, event: spawn}}
