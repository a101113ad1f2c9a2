about: A player dismisses their own pet, and nobody else can.
seconds: 5
tick_rates: [10, 20, 60]
field: [20, 10]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: hound, hp: 100}
players:
  A: {at: [5, 5]}
  B: {at: [6, 5]}
steps:
  - {at: 0.5, who: A, do: use, skill: whistle}
  - {at: 2, who: B, do: dismiss, target: hound, refused: maybe}
  - {at: 3, who: A, do: dismiss, target: hound}
expect:
  - {happens: {who: hound, event: remove, why: dismissed}, from: 3, by: 3.1}
