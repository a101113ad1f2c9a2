about: Silence sends every kind of caster into melee until it ends, and changes nothing for an archer.
seconds: 11
field: [30, 30]
settings: {block_rate: 0}
statuses:
  - {id: hushed, effect: silence, duration: 6}
skills:
  - {id: hush, range: 10, area: 20, status: hushed}
monsters:
  - {id: mage, hp: 100, wander: 0, style: magic, damage: 7, melee_damage: 3}
  - {id: kiter, hp: 100, wander: 0, style: magic_kite, damage: 7, melee_damage: 3}
  - {id: witch, hp: 100, wander: 0, style: debuff, damage: 7, melee_damage: 3}
  - {id: archer, hp: 100, wander: 0, style: ranged, damage: 9, melee_damage: 4}
spawns:
  M: {monster: mage, at: [22, 15]}
  K: {monster: kiter, at: [8, 15]}
  W: {monster: witch, at: [15, 22]}
  R: {monster: archer, at: [15, 8]}
players:
  A: {at: [15, 15]}
steps:
  - {at: 1, who: A, do: use, skill: hush, target: M}
expect:
  - {happens: {who: M, event: hit, amount: 3}, by: 7}
  - {happens: {who: K, event: hit, amount: 3}, by: 7}
  - {happens: {who: W, event: hit, amount: 3}, by: 7}
  - {never: {event: hit, amount: 7}, by: 7}
  - {never: {who: K, event: back_off}, by: 6.95}
  - {happens: {who: R, event: hit, amount: 9}, by: 7, times: 4}
  - {never: {who: R, event: move}}
  - {happens: {who: K, event: back_off}, from: 7}
  - {happens: {who: M, event: hit, amount: 7}, from: 7}
