about: A cooldown of 2 to 6 s keeps within its bounds, and falls near each end about as often.
seconds: 8
field: [20, 10]
seeds: 100
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, cooldown: 2, cooldown_max: 6, uses: 2}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{event: say}, {event: say}], gap: [2, 6.1]}
  - {rate: {event: say}, from: 2, by: 4, is: [12%, 38%]}
  - {rate: {event: say}, from: 6, is: [12%, 40%]}
