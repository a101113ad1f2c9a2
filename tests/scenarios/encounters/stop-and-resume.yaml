about: It stops its attacks and its chase for a time, and does not give up meanwhile.
seconds: 16
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules:
  - {monster: boss, action: stop_attacks, first_delay: 1}
  - {monster: boss, action: stop_chasing, first_delay: 3}
  - {monster: boss, action: resume_attacks, first_delay: 11}
  - {monster: boss, action: resume_chasing, first_delay: 11}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 5, who: T, do: move, to: [38, 30]}
expect:
  - {never: {event: hit, who: M}, from: 2.1, by: 12}
  - {state: {who: M, x: 30, mode: fighting}, from: 4, by: 11.9}
  - {happens: {event: hit, who: M}, from: 12}
