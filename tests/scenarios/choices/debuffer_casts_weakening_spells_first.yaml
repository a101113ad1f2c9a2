about: A debuffer puts on both its curses before a damage spell that is listed first, and never gives ground.
seconds: 8
field: [20, 10]
statuses:
  - {id: weak, effect: damage_dealt, factor: 50%, duration: 30}
  - {id: slowed, effect: slow, factor: 50%, duration: 30}
skills:
  - {id: bolt, delivery: spell, range: 10, damage: 20, delay_before_atk: 0.5, cooldown: 30}
  - {id: mire, delivery: spell, range: 10, status: slowed, delay_before_atk: 0.5}
  - {id: wither, delivery: spell, range: 10, status: weak, delay_before_atk: 0.5}
monsters:
  - {id: witch, hp: 100, wander: 0, style: debuff, skills: [bolt, mire, wither]}
spawns:
  M: {monster: witch, at: [10, 5]}
players:
  A: {at: [8, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{event: cast, skill: mire}, {event: cast, skill: bolt}, {who: M, event: swing, skill: attack}]}
  - {order: [{event: cast, skill: wither}, {event: cast, skill: bolt}]}
  - {happens: {who: M, event: cast}, times: 3}
  - {never: {who: M, event: move}}
