about: A monster leaves a player who hides, keeps their threat, and comes back when they show again.
seconds: 8
map: |
  .AMB.
statuses:
  - {id: veiled, effect: hidden, duration: 4}
skills:
  - {id: vanish, aim: self, status: veiled}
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
  - {at: 2, who: A, do: use, skill: vanish}
expect:
  - {state: {who: M, target: B, of: A, threat: 500}, from: 2.3, by: 5.9}
  - {never: {event: hit, target: A}, from: 2, by: 5.9}
  - {state: {who: M, target: A}, from: 6.3}
