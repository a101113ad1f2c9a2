about: A kiter backs off from any enemy on its list that is inside its keep-distance.
seconds: 6
field: [40, 20]
monsters: [{id: m, hp: 1000, wander: 0, style: ranged_kite}]
spawns:
  M: {monster: m, at: [10, 10]}
players:
  A: {at: [9, 10]}
  B: {at: [10, 18]}
steps:
  - {at: 1, who: B, do: hit, target: M, amount: 100}
  - {at: 2, every: 1, who: A, do: attack, target: M, refused: maybe}
expect:
  - {happens: {who: M, event: back_off}}
