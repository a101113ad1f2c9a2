about: A fixated monster ignores both threat and a taunt until the fixation ends, and the fixation adds no threat.
seconds: 8
map: |
  ..C..
  .AMB.
skills:
  - {id: lure, range: 10, threat_effect: fixate, threat_time: 5}
  - {id: jeer, range: 10, threat_effect: taunt, threat_time: 1}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
  C: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: B, do: use, skill: lure, target: M}
  - {at: 3, who: C, do: use, skill: jeer, target: M}
  - {at: 4, who: A, do: hit, target: M, amount: 500}
expect:
  - {happens: {who: M, event: chase, target: B, reason: fixated}, from: 2, by: 2.2}
  - {state: {who: M, target: B, of: B, threat: 0}, from: 2.2, by: 6.9}
  - {state: {who: M, target: A}, from: 7.3}
