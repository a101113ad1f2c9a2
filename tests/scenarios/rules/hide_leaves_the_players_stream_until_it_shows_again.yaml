about: At its threshold a monster vanishes from every player's stream, runs, and shows again after 7 s.
seconds: 12
field: [40, 20]
monsters:
  - {id: fox, hp: 100, wander: 0, speed: 2}
rules:
  - {monster: fox, action: hide, hp_below: 30%}
spawns:
  M: {monster: fox, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [15, 15]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 69}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
  - {at: 3.2, who: A, do: attack, target: M, refused: unknown_target}
expect:
  - {state: {who: A, sees: M}, from: 0.5, by: 2.95}
  - {state: {who: M, hidden: yes, mode: fleeing}, from: 3.2, by: 9.9}
  - {state: {who: A, does_not_see: M}, from: 3.2, by: 9.9}
  - {state: {who: B, does_not_see: M}, from: 3.2, by: 9.9}
  - {state: {who: M, distance: [10, 16], to: A}, at: 9.9}
  - {state: {who: M, hidden: no, mode: fighting}, from: 10.3}
  - {state: {who: A, sees: M}, from: 10.3}
