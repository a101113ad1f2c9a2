about: A measure can be about anyone who is picked, and a rule can fixate as a task can.
seconds: 8
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, action: fixate, target: farthest, duration: 3, conditions: farthest.hp < 50%}
spawns:
  M: {monster: orc, at: [6, 10]}
players:
  A: {at: [5, 10]}
  B: {at: [25, 10], hp: 100}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 300}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
  - {at: 3, do: hit, target: B, amount: 60}
expect:
  - {state: {who: M, target: A}, from: 1.2, by: 2.9}
  - {state: {who: M, target: B}, from: 3.2, by: 5.9}
  - {state: {who: M, target: A}, at: 6.3}
