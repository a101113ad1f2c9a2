about: A line takes in who stands in it, and nobody beside it.
seconds: 4
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
picks: [{id: caught, filter: "it.in_shape:blast and not it.is_target"}]
skills: [{id: blast, shape: line, range: 5, area: 20, width: 3, damage: 9}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: skill, skill: blast, conditions: "count:caught == 1", first_delay: 1, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [48, 31]}
  Q: {at: [40, 32.5]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: hit, skill: blast, target: P}}
  - {never: {event: hit, skill: blast, target: Q}}
