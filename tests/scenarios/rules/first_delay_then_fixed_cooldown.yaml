about: A rule first fires its first delay after the fight begins, and then once in each cooldown.
seconds: 12
field: [20, 10]
tick_rates: [10, 20, 60]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, first_delay: 3, cooldown: 2}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 2, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: say, why_not: of its first delay}, from: 2.1, by: 4.9}
  - {happens: {event: say}, from: 5, by: 5.15}
  - {state: {who: M, rule: say, why_not: of its cooldown}, at: 6}
  - {order: [{event: say}, {event: say}], gap: [1.99, 2.11]}
  - {happens: {event: say}, times: 4}
