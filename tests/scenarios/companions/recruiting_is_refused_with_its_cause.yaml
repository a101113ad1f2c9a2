about: Only a free companion nearby can be recruited, one to a player, and only its leader dismisses it.
seconds: 2
content: ../../../config/world
field: [120, 20]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  C: {monster: pathfinder, at: [20, 10], route: [[60, 10], [110, 10]]}
  D: {monster: pathfinder, at: [16, 10]}
  G: {monster: mill_guard, at: [22, 12]}
players:
  A: {at: [19, 10]}
  B: {at: [23, 10]}
steps:
  - {at: 0.1, who: A, do: recruit, target: C}
  - {at: 0.1, who: B, do: recruit, target: C, refused: wrong_target}
  - {at: 0.2, who: A, do: recruit, target: D, refused: too_many_pets}
  - {at: 0.3, who: B, do: recruit, target: G, refused: wrong_target}
  - {at: 0.4, who: B, do: dismiss, target: C, refused: unknown_target}
  - {at: 0.5, who: B, do: recruit, target: D, refused: out_of_range}
expect:
  - {state: {who: C, leader: A}, at: 2}
  - {state: {who: D, leader: none}}
