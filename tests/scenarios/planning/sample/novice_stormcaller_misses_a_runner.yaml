about: It aims where the runner was.
content: ../../../../config/world
zone: toll_fort
seconds: 3.5
players:
  A: {at: [50, 38]}
steps:
  - {at: 0.1, who: A, do: move, to: [50, 61]}
  - {at: 1, who: A, do: hit, target: novice_circle, amount: 1}
expect:
  - {happens: {event: cast, skill: skyfall}}
  - {never: {event: hit, skill: skyfall, outcome: hit}}
