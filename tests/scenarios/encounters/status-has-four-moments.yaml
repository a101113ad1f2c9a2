about: A curse acts as it starts and pulses, and then as it runs out or else as it is removed.
seconds: 8
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
statuses: [{id: curse, duration: 4.5, on_start: damage(1), on_pulse: damage(2), on_end: damage(30), on_remove: damage(400)}]
picks: [{id: both, count: 2}]
skills: [{id: hex, range: 50, status: curse}, {id: cleanse, aim: self, effects: remove_status(curse)}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: trigger, skill: hex, target: both, first_delay: 1, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [36, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
  - {at: 4.5, who: P, do: use, skill: cleanse}
expect:
  - {happens: {event: hit, skill: curse, target: T, amount: 1}, times: 1}
  - {happens: {event: hit, skill: curse, target: T, amount: 2}, times: 4}
  - {happens: {event: hit, skill: curse, target: T, amount: 30}, times: 1}
  - {state: {who: P, hp: 595}, at: 8}
