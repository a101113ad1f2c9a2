about: A silenced caster loses its cast, closes in and strikes, and casts again when the silence is over.
seconds: 9
map: |
  .M.....A.
statuses:
  - {id: mute, effect: silence, duration: 5}
skills:
  - {id: bolt, delivery: spell, range: 10, damage: 50, delay_before_atk: 1, cooldown: 2}
  - {id: hush, range: 10, status: mute}
monsters:
  - {id: mage, hp: 100, wander: 0, style: magic, melee_damage: 3, skills: bolt}
spawns:
  M: {monster: mage}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.5, who: A, do: use, skill: hush, target: M}
expect:
  - {happens: {who: M, event: interrupt}, at: 1.5}
  - {happens: {who: M, event: hit, amount: 3}, by: 6.5}
  - {never: {who: M, event: hit, skill: bolt}, by: 7.4}
  - {happens: {who: M, event: hit, skill: bolt}, from: 7.5}
