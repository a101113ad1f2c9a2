about: A 30% rule is rolled once a second while it holds, at any tick rate.
seconds: 3
field: [20, 10]
seeds: 140
tick_rates: [10, 20, 60]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, chance: 30%}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 0.2, who: A, do: hit, target: M, amount: 1}
expect:
  - {rate: {event: say}, by: 1.1, is: [18%, 42%]}
  # Three rolls: 1 - 0.7^3 is 66%.
  - {rate: {event: say}, is: [54%, 78%]}
  - {never: {event: say}, from: 0.5, by: 1.1}
