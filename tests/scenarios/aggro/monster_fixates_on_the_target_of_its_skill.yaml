about: A monster that fixates on the second on its list stays there through a taunt, then returns to the first.
seconds: 9
map: |
  .AMB.
skills:
  - {id: glare, range: 10, threat_effect: fixate, threat_time: 4}
  - {id: jeer, range: 10, threat_effect: taunt, threat_time: 1}
rules:
  - {monster: ogre, action: skill, skill: glare, target: second, first_delay: 1}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, who: B, do: hit, target: M, amount: 10}
  - {at: 4, who: A, do: use, skill: jeer, target: M}
expect:
  - {state: {who: M, target: B}, from: 2.6, by: 5.9}
  - {state: {who: M, target: A}, from: 6.8}
