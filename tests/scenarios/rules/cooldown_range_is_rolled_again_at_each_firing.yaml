about: A cooldown of 1 to 3 s is rolled anew each time, so every monster fires about 30 times a minute and none keeps one pace.
seconds: 61
field: [20, 10]
seeds: 30
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, cooldown: 1, cooldown_max: 3}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  # One roll kept for the whole fight would give anything from 20 to 60.
  - {happens: {event: say}, times: [26, 36]}
  # A fixed 2 s would never fire here.
  - {rate: {event: say}, from: 2, by: 2.8, is: [15%, 65%]}
