about: A rival at range does not take the monster at exactly 130% of its target's threat, and does with one point more.
seconds: 6
map: |
  .AM.......B.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: B, do: hit, target: M, amount: 130}
  - {at: 3, who: B, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, target: A}, from: 1.1, by: 2.95}
  - {happens: {who: M, event: chase, target: B, reason: threat_passed}, from: 3, by: 3.3}
  - {state: {who: M, target: B}, from: 3.3}
