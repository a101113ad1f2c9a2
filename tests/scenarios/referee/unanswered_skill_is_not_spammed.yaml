about: While the referee is silent a skill with a short cooldown is tried only now and then, and it lands again afterwards.
seconds: 32
field: [30, 9]
settings: {fade_in: 0}
skills:
  - {id: jab, damage: 5, cooldown: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, damage: 0, skills: jab}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_silent}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 21, do: referee_prompt}
expect:
  - {state: {who: A, hp: 1000}, by: 20.9}
  - {happens: {who: M, event: cast, skill: jab}, by: 21, times: [3, 8]}
  - {state: {who: M, mode: fighting, target: A}, from: 1.1}
  - {happens: {who: M, event: hit, skill: jab}, from: 21, by: 26}
  - {happens: {who: M, event: hit, skill: jab}, from: 27, times: [8, 11]}
