about: A leader who is only just ahead is followed once they have kept moving for 2 s.
seconds: 5
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
players:
  A: {at: [23, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.2, who: A, do: move, to: [80, 10]}
expect:
  - {happens: {who: C, event: enter, from: advance, state: follow, reason: held_for}, from: 2.1, by: 3.2}
  - {never: {who: C, event: enter, from: follow, state: guard}}
