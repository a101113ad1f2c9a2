about: A caster silenced for 8 s walks up and strikes, and casts again when the silence ends.
seconds: 16
field: [20, 9]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: hushed, effect: silence, duration: 8}
skills:
  - {id: hush, range: 12, status: hushed}
monsters:
  - {id: witch, hp: 500, wander: 0, style: magic, damage: 20, melee_damage: 3}
spawns:
  M: {monster: witch, at: [3, 4]}
players:
  A: {at: [11, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3.5, who: A, do: use, skill: hush, target: M}
expect:
  - {happens: {who: M, event: hit, amount: 20}, by: 3.5}
  - {state: {who: M, distance: 8, to: A}, by: 3.5}
  - {state: {who: M, distance: [0, 1.5], to: A}, from: 6, by: 11.4}
  - {happens: {who: M, event: hit, amount: 3}, from: 3.5, by: 11.5, times: [3, 5]}
  - {never: {who: M, event: hit, amount: 20}, from: 3.55, by: 11.5}
  - {happens: {who: M, event: hit, amount: 20}, from: 11.5, by: 13.5}
