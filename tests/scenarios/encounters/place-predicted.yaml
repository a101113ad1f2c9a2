about: A mark is put where a runner will be in 2 s, and catches him.
seconds: 6
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: flare, aim: self, area: 1.5, damage: 9, telegraph: yes, delay_before_atk: 2}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, speed: 0, style: ranged, range: 50}
rules: [{monster: boss, action: trigger, skill: flare, arguments: "at = predicted(target, 2)", first_delay: 2, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [40, 10]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1, who: T, do: move, to: [40, 55]}
expect:
  - {happens: {event: hit, skill: flare, target: T}}
