about: No hit takes more than its cap.
seconds: 3
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, damage_cap: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {state: {who: M, hp: 9999}, at: 2}
