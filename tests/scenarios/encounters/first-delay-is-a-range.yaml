about: A first delay of 2 to 6 s falls into each half of that about as often.
seconds: 8
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
seeds: 60
lines: [{id: a, text: Now!}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: say, line: a, first_delay: 2, first_delay_max: 6}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {happens: {event: say}, times: 1, from: 3, by: 7.2}
  - {rate: {event: say}, by: 5, is: [33%, 67%]}
