about: When its only enemy hides, a monster has no target, keeps its list for 5 s and then resets.
seconds: 9
map: |
  .AM.
statuses:
  - {id: veiled, effect: hidden, duration: 20}
skills:
  - {id: vanish, aim: self, status: veiled}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: A, do: use, skill: vanish}
expect:
  - {state: {who: M, mode: fighting, target: none, listed: 1}, from: 2.1, by: 6.7}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 6.8, by: 7.3}
