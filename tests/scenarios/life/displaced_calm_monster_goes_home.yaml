about: A calm monster that is moved walks home while a player is near, and is simply put there when none is.
seconds: 10
field: [200, 5]
monsters:
  - {id: cow, hp: 100, wander: 0}
spawns:
  M: {monster: cow, at: [5, 2]}
  N: {monster: cow, at: [190, 2]}
players:
  A: {at: [1, 2]}
steps:
  - {at: 1, who: M, do: teleport, to: [14, 2]}
  - {at: 1, who: N, do: teleport, to: [170, 2]}
expect:
  - {state: {who: M, moving: yes}, from: 1.2, by: 6.9}
  - {state: {who: M, x: 5}, from: 7.3}
  - {state: {who: N, x: 190}, from: 1.2}
