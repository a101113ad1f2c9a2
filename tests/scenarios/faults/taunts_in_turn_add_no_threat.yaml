about: Two players who taunt in turn 100 times with no damage both stay at 1000 threat.
seconds: 53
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
  - {at: 2, every: 1, until: 51, who: B, do: use, skill: taunt, target: M}
  - {at: 2.5, every: 1, until: 51.5, who: A, do: use, skill: taunt, target: M}
expect:
  - {happens: {who: M, event: chase, reason: taunted}, times: 100}
  - {state: {who: M, threat: 1000, of: A}, from: 1.1}
  - {state: {who: M, threat: 1000, of: B}, from: 2.1}
