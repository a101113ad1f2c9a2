about: All keep to the target of their leader, whatever their own threat, and change with it.
seconds: 6
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, shared_target: yes}
monsters:
  - {id: grunt, hp: 1000, wander: 0}
spawns:
  K: {monster: grunt, count: 4, radius: 2, at: [10, 15], team: crew}
players:
  A: {at: [10, 20]}
  B: {at: [10, 10]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 10}
  - {at: 2, who: B, do: hit, target: K.2, amount: 100}
  - {at: 4, who: B, do: hit, target: K.1, amount: 100}
expect:
  - {state: {who: K, target: A}, from: 1.2, by: 3.9}
  - {happens: {who: K.3, event: chase, target: B, reason: shared_target, other: K.1}, from: 4, by: 4.3}
  - {state: {who: K, target: B}, from: 4.3}
