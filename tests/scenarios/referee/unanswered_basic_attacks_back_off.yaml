about: While the referee is silent a monster attacks less often and says why, still follows its target, and afterwards attacks at full pace.
seconds: 36
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_silent}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 10, who: A, do: move, to: [15, 4]}
  - {at: 21, do: referee_prompt}
expect:
  - {state: {who: A, hp: 1000}, by: 20.9}
  - {happens: {who: M, event: swing}, by: 21, times: [3, 8]}
  - {happens: {who: M, event: wait, reason: awaiting_referee}, by: 21}
  - {state: {who: M, target: A, distance: [0, 1.5], to: A}, from: 15}
  - {happens: {who: M, event: hit}, from: 21, by: 26}
  - {happens: {who: M, event: hit}, from: 27, times: [6, 7]}
