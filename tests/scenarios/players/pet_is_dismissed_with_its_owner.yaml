about: A pet is dismissed when its owner dies or leaves, and does not come back with a new life.
seconds: 12
field: [100, 9]
skills:
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: hound, hp: 50, speed: 7}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: use, skill: whistle}
  - {at: 2, do: hit, target: A, amount: 1000}
  - {at: 9, who: A, do: use, skill: whistle}
  - {at: 11, who: A, do: leave}
expect:
  - {state: {who: hound, count: 1}, from: 1.1, by: 1.95}
  - {state: {who: hound, count: 0}, from: 2, by: 8.95}
  - {state: {who: hound, count: 1}, from: 9.1, by: 10.95}
  - {happens: {who: hound, event: remove, why: dismissed}, at: 11}
  - {never: {who: hound, event: death}}
