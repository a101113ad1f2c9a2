about: A taunted monster ignores a rival with far more threat until the taunt runs out.
seconds: 7
tick_rates: [10, 20, 60]
map: |
  .AMB.
skills:
  - {id: jeer, range: 10, threat_effect: taunt, threat_time: 4}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: B, do: use, skill: jeer, target: M}
  - {at: 3, who: A, do: hit, target: M, amount: 500}
expect:
  - {state: {who: M, target: B}, from: 2.2, by: 5.9}
  - {happens: {who: M, event: chase, target: A, reason: threat_passed}, from: 6, by: 6.3}
