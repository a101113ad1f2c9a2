about: A player with as many pets as the cap allows is refused another until one dies.
seconds: 5
field: [12, 12]
settings: {summons_per_owner: 2}
skills:
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: hound, hp: 10}
players:
  A: {at: [6, 6]}
steps:
  - {at: 1, every: 0.5, until: 1.5, who: A, do: use, skill: whistle}
  - {at: 2, who: A, do: use, skill: whistle, refused: too_many_pets}
  - {at: 3, do: hit, target: hound.1, amount: 10}
  - {at: 4, who: A, do: use, skill: whistle}
expect:
  - {state: {who: hound, count: 2}, at: 5}
  - {happens: {who: hound, event: spawn}, times: 3}
