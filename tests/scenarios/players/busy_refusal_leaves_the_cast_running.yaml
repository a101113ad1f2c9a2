about: An attack during a wind-up or a recovery is refused, and the cast lands on time.
seconds: 5
field: [30, 9]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: bolt, damage: 20, delay_before_atk: 1, delay_after_atk: 1}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: use, skill: bolt, target: M}
  - {at: 1.5, who: A, do: attack, target: M, refused: busy}
  - {at: 2.9, who: A, do: attack, target: M, refused: busy}
  - {at: 3.05, who: A, do: attack, target: M}
expect:
  - {never: {who: A, event: interrupt}}
  - {happens: {who: A, event: hit, skill: bolt}, from: 2, by: 2.05}
  - {state: {who: M, hp: 80}, from: 2.05, by: 3}
  - {state: {who: M, hp: 70}, from: 3.15}
