about: A monster that chases to the end goes home when its last enemy dies, though an earlier victim lives again 200 m away.
seconds: 16
field: [220, 5]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0, chase: to_the_end}
spawns:
  M: {monster: wolf, at: [204, 2]}
players:
  A: {at: [201, 2]}
  B: {at: [200, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 500}
  - {at: 1, who: B, do: hit, target: M, amount: 10}
  - {at: 3, do: hit, target: A, amount: 1000}
  - {at: 10, do: hit, target: B, amount: 1000}
expect:
  - {state: {who: M, target: B, listed: 1}, from: 3.3, by: 9.9}
  - {state: {who: A, hp: 1000, in_combat: no, x: [0, 1]}, from: 8.1}
  - {happens: {who: M, event: go_home, reason: nobody_left}, from: 10, by: 10.3}
  - {state: {who: M, mode: idle, distance: [0, 0.1], to: [204, 2]}, from: 12}
