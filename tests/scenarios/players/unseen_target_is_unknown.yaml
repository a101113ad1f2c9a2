about: A monster that is hidden or out of view cannot be aimed at, and the refusal does not tell which.
seconds: 8
field: [90, 9]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: snipe, delivery: shot, range: 100, damage: 10}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: hide, hp_below: 50%, duration: 3}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [10, 4]}
  B: {at: [80, 4]}
steps:
  - {at: 1, who: B, do: use, skill: snipe, target: M, refused: unknown_target}
  - {at: 2, who: A, do: hit, target: M, amount: 50}
  - {at: 3, who: A, do: use, skill: snipe, target: M, refused: unknown_target}
  - {at: 6, who: A, do: use, skill: snipe, target: M}
expect:
  - {state: {who: M, mode: idle, hp: 100}, by: 1.95}
  - {state: {who: A, does_not_see: M}, from: 2.3, by: 4.9}
  - {state: {who: M, hp: 50}, from: 2, by: 5.95}
  - {state: {who: M, hp: 40}, from: 6.1}
