about: A self-heal restores nothing while the referee is silent, is not repeated in a storm, and works afterwards.
seconds: 30
field: [30, 9]
settings: {fade_in: 0}
skills:
  - {id: mend, aim: self, heal: 40, cooldown: 1}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: heal, skill: mend, hp_below: 50%}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_silent}
  - {at: 1, who: A, do: hit, target: M, amount: 70}
  - {at: 21, do: referee_prompt}
expect:
  - {state: {who: M, hp: 30}, from: 1, by: 20.9}
  - {happens: {who: M, event: cast, skill: mend}, by: 21, times: [2, 8]}
  - {happens: {who: M, event: heal, amount: 40}, from: 21, by: 26}
  - {state: {who: M, hp: 100, mode: fighting}, from: 28}
