about: An attack on a corpse or on an earlier life of a monster is refused, and leaves its successor alone.
seconds: 8
field: [30, 9]
settings: {fade_in: 0, corpse_time: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4], regen_time: 1, regen_spread: 0}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: A, do: attack, target: M@1, refused: unknown_target}
  - {at: 5, who: A, do: attack, target: M@1, refused: unknown_target}
  - {at: 5.5, who: A, do: hit, target: M@1, amount: 50}
  - {at: 7, who: A, do: attack, target: M}
expect:
  - {state: {who: M, mode: idle, hp: 100}, from: 4.1, by: 6.95}
  - {state: {who: M, hp: 90}, from: 7.1}
  - {happens: {who: M, event: death}, times: 1}
