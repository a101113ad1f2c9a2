about: A kiter holds its ground outside its keep-distance, and inside it backs off before the next shot.
seconds: 8
field: [40, 20]
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged_kite, keep_distance: 5}
spawns:
  M: {monster: archer, at: [15, 10]}
players:
  A: {at: [9.8, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3.9, who: A, do: teleport, to: [12, 10]}
expect:
  - {never: {who: M, event: move}, by: 3.85}
  - {happens: {who: M, event: hit}, by: 3.85, times: 2}
  - {happens: {who: M, event: back_off, reason: enemy_too_near, other: A, limit: 5}, from: 3.9, by: 4.1}
  - {never: {who: M, event: swing}, from: 3.9, by: 4.4}
  - {state: {who: M, distance: [5, 10], to: A}, from: 5}
  - {happens: {who: M, event: hit}, from: 4.5}
