about: It sends its imps away and leaves, with no kill, and comes back in its time.
seconds: 14
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
  - {id: imp, hp: 100, damage: 1}
rules:
  - {monster: boss, action: summon, summon: imp, count: 2}
  - {monster: boss, action: dismiss, first_delay: 1}
  - {monster: boss, action: leave, first_delay: 2}
spawns:
  M: {monster: boss, at: [30, 30], regen_time: 8}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {order: [{event: dismiss, count: 2}, {event: leave}, {who: M, event: remove}, {who: M@2, event: spawn}]}
  - {state: {who: imp, count: 0}, at: 2.5}
  - {never: {event: death}}
