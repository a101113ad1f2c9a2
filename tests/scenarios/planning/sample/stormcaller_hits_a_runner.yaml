about: It aims where the runner will be.
content: ../../../../config/world
zone: toll_fort
seconds: 3.5
players:
  A: {at: [50, 3]}
steps:
  - {at: 0.1, who: A, do: move, to: [50, 26]}
  - {at: 1, who: A, do: hit, target: storm_circle, amount: 1}
expect:
  - {order: [{event: predict}, {event: hit, skill: skyfall, target: A, outcome: hit}]}
