about: A pet beyond the limit is refused at no cost in cooldown, and can be had once another has died.
seconds: 7
field: [100, 9]
settings: {summons_per_owner: 2}
skills:
  - {id: whistle, aim: self, pet: hound, cooldown: 1.5}
monsters:
  - {id: hound, hp: 50, speed: 7}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: use, skill: whistle}
  - {at: 3, who: A, do: use, skill: whistle}
  - {at: 5, who: A, do: use, skill: whistle, refused: too_many_pets}
  - {at: 5.5, do: hit, target: hound.1, amount: 50}
  - {at: 6, who: A, do: use, skill: whistle}
expect:
  - {state: {who: hound, count: 2}, from: 3.1, by: 5.45}
  - {state: {who: hound, count: 2}, from: 6.1}
  - {happens: {who: hound, event: spawn}, times: 3}
