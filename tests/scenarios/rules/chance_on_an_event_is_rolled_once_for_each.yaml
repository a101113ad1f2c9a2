about: A 25% rule on an event answers a quarter of those events, however close together they come.
seconds: 21
field: [20, 10]
seeds: 10
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: [hit_from_range], chance: 25%}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
  C: {at: [17, 5]}
steps:
  - {at: 0.5, who: A, do: hit, target: M, amount: 50}
  - {at: 1, every: 0.25, who: C, do: hit, target: M, amount: 0}
expect:
  - {rate: {event: say}, per: {who: C, event: hit}, is: [20%, 30%]}
