about: A pet keeps up with its owner, rests beside them, and catches up after a teleport.
seconds: 14
field: [100, 9]
skills:
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: hound, hp: 50, speed: 7}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: use, skill: whistle}
  - {at: 2, who: A, do: move, to: [35, 4]}
  - {at: 11, who: A, do: teleport, to: [95, 4]}
expect:
  - {state: {who: hound, distance: [0, 8], to: A}, from: 1.1, by: 10.9}
  - {state: {who: hound, distance: [0, 4], to: A, moving: no}, from: 9, by: 10.9}
  - {never: {who: hound, event: teleported}, by: 10.9}
  - {state: {who: hound, distance: [0, 4], to: A}, from: 12}
