about: A support monster follows its ally at its keep-distance as the fight moves, and does not close with the enemy.
seconds: 14
field: [50, 10]
settings: {fade_in: 0}
monsters:
  - {id: brute, hp: 100, wander: 0}
  - {id: shaman, hp: 100, wander: 0, style: support, keep_distance: 6}
spawns:
  B: {monster: brute, at: [30, 5], group_name: band}
  S: {monster: shaman, at: [32, 5], group_name: band}
players:
  A: {at: [29, 5]}
steps:
  - {at: 1, who: A, do: hit, target: B, amount: 1}
  - {at: 5, who: A, do: move, to: [14, 5]}
expect:
  - {state: {who: S, distance: [5, 7], to: B}, from: 3, by: 5}
  - {state: {who: S, distance: [5, 7], to: B}, from: 12}
  - {state: {who: S, x: [19, 23]}, from: 12}
