about: An area that follows moves with whoever it was put on, and burns those whom they pass.
seconds: 8
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: halo, range: 40, area: 2, damage: 5, lasts: 6, follows: yes}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, speed: 0, style: ranged, range: 50}
rules: [{monster: boss, action: skill, skill: halo, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [40, 30]}
  P: {at: [40, 42]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: move, to: [40, 41]}
expect:
  - {happens: {event: hit, skill: halo, target: T}, times: 6}
  - {never: {event: hit, target: P}, by: 3.5}
  - {happens: {event: hit, skill: halo, target: P}, times: 3}
