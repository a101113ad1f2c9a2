about: A taunt lifts 100 threat to the top value of 1000, and the taunter keeps the monster until a rival passes 110% of that.
seconds: 12
field: [9, 9]
settings: {fade_in: 0}
skills:
  - {id: taunt, range: 10, threat_effect: taunt}
monsters:
  - {id: ogre, hp: 9000, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
  B: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1000}
  - {at: 1, who: B, do: hit, target: M, amount: 100}
  - {at: 2, who: B, do: use, skill: taunt, target: M}
  - {at: 7, who: A, do: hit, target: M, amount: 100}
  - {at: 10, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, target: A}, from: 1.1, by: 1.9}
  - {state: {who: M, target: B, threat: 1000, of: B}, from: 2.1, by: 9.9}
  - {happens: {who: M, event: chase, target: A, reason: threat_passed}, from: 10, by: 10.3}
