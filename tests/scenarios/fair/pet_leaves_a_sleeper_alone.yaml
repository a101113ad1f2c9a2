about: A pet does not wake a monster that its owner has put to sleep, and attacks again when it wakes.
seconds: 14
tick_rates: [10, 20, 60]
field: [20, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: asleep, effect: sleep, duration: 6}
skills:
  - {id: lull, range: 40, status: asleep}
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: ogre, wander: 0, hp: 1000}
  - {id: hound, hp: 10000, speed: 7, damage: 10}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [8, 5]}
steps:
  - {at: 0.5, who: A, do: use, skill: whistle}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: use, skill: lull, target: M}
expect:
  - {state: {who: M, status: asleep}, from: 3.2, by: 8.9}
  - {happens: {who: hound, event: hit, target: M}, from: 9}
