about: Its cast is broken and its school locked, so it heals in the other way.
seconds: 8
field: [30, 10]
settings: {fade_in: 0}
skills:
  - {id: mend, aim: self, heal: 60, delay_before_atk: 2, school: holy, cooldown: 1}
  - {id: potion, aim: self, heal: 60, delay_before_atk: 0.5, cooldown: 60}
  - {id: kick, range: 5, cooldown: 9, effects: interrupt(20)}
graphs:
  orc: {do: {goals: [{name: health, want: hp > 80%}], steps: [{heal: mend}, {heal: potion, cost: 9}], otherwise: fight}}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc}]
spawns: {M: {monster: orc, at: [10, 5]}}
players: {A: {at: [9, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 2, who: A, do: use, skill: kick, target: M}
expect:
  - {order: [{event: cast, skill: mend}, {event: interrupt}, {event: cast, skill: potion}, {who: M, event: hit}]}
  - {state: {who: M, rival: "health: it is met"}, at: 8}
