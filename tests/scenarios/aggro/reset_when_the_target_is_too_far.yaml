about: A monster fights on while its target is just within its target distance, and resets when it is just beyond.
seconds: 5
field: [20, 4]
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged, range: 15, chase: target_distance, target_distance: 10}
spawns:
  M: {monster: archer, at: [2, 2]}
players:
  A: {at: [11.9, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 4, who: A, do: teleport, to: [12.1, 2]}
expect:
  - {state: {who: M, mode: fighting}, from: 1.1, by: 3.95}
  - {happens: {who: M, event: go_home, reason: target_too_far}, from: 4, by: 4.3}
