about: Healing owed for a reset does not undo the damage of a fight that has begun since.
seconds: 14
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
  B: {at: [4, 5]}
steps:
  - {at: 0.5, do: referee_late, delay: 4}
  - {at: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 3, who: A, do: leave}
  - {at: 6, who: B, do: hit, target: M, amount: 50}
expect:
  - {happens: {who: M, event: settle}, by: 5.9}
  - {state: {who: M, target: B, hp: [40, 50]}, from: 6.1}
