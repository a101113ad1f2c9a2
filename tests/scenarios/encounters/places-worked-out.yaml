about: A skill lands at a marker, at an offset behind its user, and around a point.
seconds: 4
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
markers:
  altar: {at: [10, 10]}
skills: [{id: flare, aim: self, area: 1, damage: 1, telegraph: yes, delay_before_atk: 1}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules:
  - {monster: boss, name: a, action: trigger, skill: flare, arguments: "at = altar", first_delay: 1, uses: 1}
  - {monster: boss, name: b, action: trigger, skill: flare, arguments: "at = offset(self, 5, 180)", first_delay: 1, uses: 1}
  - {monster: boss, name: c, action: trigger, skill: flare, arguments: "at = around(50 50, 3)", first_delay: 1, uses: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {happens: {event: mark, x: 10, z: 10}}
  - {happens: {event: mark, x: 25, z: 30}}
  - {happens: {event: mark, x: [47, 53], z: [47, 53]}}
