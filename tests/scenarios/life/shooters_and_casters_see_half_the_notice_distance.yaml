about: With no sight of their own and a notice distance of 20 m, the styles that shoot or cast see 10 m.
seconds: 3
field: [24, 4]
settings: {fade_in: 0}
skills:
  - {id: hex, delivery: spell, range: 10, status: weak}
statuses:
  - {id: weak, effect: damage_dealt, factor: 50%}
monsters:
  - {id: archer, hp: 100, wander: 0, temperament: aggressive, style: ranged}
  - {id: scout, hp: 100, wander: 0, temperament: aggressive, style: ranged_switch}
  - {id: slinger, hp: 100, wander: 0, temperament: aggressive, style: ranged_kite}
  - {id: mage, hp: 100, wander: 0, temperament: aggressive, style: magic}
  - {id: wisp, hp: 100, wander: 0, temperament: aggressive, style: magic_kite}
  - {id: witch, hp: 100, wander: 0, temperament: aggressive, style: debuff, skills: hex}
spawns:
  M: {monster: archer, at: [2, 2], notice_distance: 20}
  N: {monster: scout, at: [2, 2], notice_distance: 20}
  O: {monster: slinger, at: [2, 2], notice_distance: 20}
  P: {monster: mage, at: [2, 2], notice_distance: 20}
  Q: {monster: wisp, at: [2, 2], notice_distance: 20}
  R: {monster: witch, at: [2, 2], notice_distance: 20}
players:
  A: {at: [12.1, 2]}
steps:
  - {at: 2, who: A, do: teleport, to: [11.9, 2]}
expect:
  - {never: {event: chase}, by: 1.95}
  - {happens: {event: chase, reason: noticed}, times: 6, from: 2, by: 2.5}
