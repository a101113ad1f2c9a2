about: A channel pulses each second, and an interrupt ends it and is an event.
seconds: 9
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
lines: [{id: ouch, text: My spell!}]
skills: [{id: drain, range: 40, damage: 5, channel: 6, school: shadow, effects: "heal(3, on = self)"}, {id: kick, range: 3, effects: interrupt(2)}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules:
  - {monster: boss, action: skill, skill: drain, uses: 1}
  - {monster: boss, action: say, line: ouch, conditions: interrupted}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 3.5, who: T, do: use, skill: kick, target: M}
expect:
  - {happens: {event: hit, skill: drain}, times: 3}
  - {happens: {event: heal, target: M, amount: 3}, times: 3}
  - {state: {who: M, holds: casting}, at: 3}
  - {state: {who: M, holds: "locked:shadow and not casting"}, at: 5}
  - {state: {who: M, holds: "not locked:shadow"}, at: 5.6}
  - {happens: {event: say, line: ouch}, times: 1}
