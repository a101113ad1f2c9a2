about: The attackers of two players who stand side by side keep off each other's places.
seconds: 7
seeds: 5
field: [20, 20]
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, speed: 6, grouping: group}
spawns:
  K: {monster: rat, count: 4, at: [3, 10], radius: 1}
  L: {monster: rat, count: 4, at: [3, 10], radius: 1}
players:
  A: {at: [12, 9.5]}
  B: {at: [12, 10.5]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
  - {at: 1, who: B, do: hit, target: L.1, amount: 1}
expect:
  - {state: {who: K, target: A, distance: [0.5, 1.5], to: A}, from: 4.5}
  - {state: {who: L, target: B, distance: [0.5, 1.5], to: B}, from: 4.5}
  - {state: {who: rat, apart: [0.6, 3], moving: no}, from: 4.5}
