about: With more in range than the limit, a player sees the nearest monsters, and a far one as soon as it goes for them.
seconds: 4
field: [50, 20]
settings: {fade_in: 0, view_limit: 10}
monsters:
  - {id: hare, hp: 10, wander: 0}
  - {id: archer, hp: 100, wander: 0, style: ranged, range: 35}
spawns:
  H: {monster: hare, count: 30, at: [10, 10], radius: 5}
  N: {monster: hare, at: [2.5, 10]}
  F: {monster: archer, at: [35, 10]}
players:
  A: {at: [2, 10]}
  B: {at: [2, 15]}
steps:
  - {at: 2, who: A, do: hit, target: F, amount: 1}
expect:
  - {state: {who: A, sees: N}, from: 0.2}
  - {state: {who: A, does_not_see: B}, from: 0.2}
  - {state: {who: A, does_not_see: F}, by: 1.9}
  - {state: {who: A, sees: F}, from: 2.1}
