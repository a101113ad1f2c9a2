about: A reset monster is healed once the referee is back.
seconds: 90
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
  B: {at: [20, 4]}
steps:
  - {at: 0.5, do: referee_silent}
  - {at: 1, who: A, do: hit, target: M, amount: 70}
  - {at: 3, who: A, do: leave}
  - {at: 20, do: referee_prompt}
expect:
  - {state: {who: M, hp: 100}, from: 60}
