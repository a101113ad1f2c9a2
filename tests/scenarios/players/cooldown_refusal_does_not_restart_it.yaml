about: A skill or attack used too early is refused, and is still ready at the time first set.
seconds: 7
field: [30, 9]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: slash, damage: 20, cooldown: 3}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: use, skill: slash, target: M}
  - {at: 3.95, who: A, do: use, skill: slash, target: M, refused: on_cooldown}
  - {at: 4, who: A, do: use, skill: slash, target: M}
  - {at: 5, who: A, do: attack, target: M}
  - {at: 5.95, who: A, do: attack, target: M, refused: on_cooldown}
  - {at: 6, who: A, do: attack, target: M}
expect:
  - {state: {who: M, hp: 80}, from: 1.1, by: 3.95}
  - {happens: {who: A, event: hit}, times: 4}
  - {state: {who: M, hp: 40}, from: 6.1}
