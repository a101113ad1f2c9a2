about: Members whose enemy has left take on that of a mate, and reset nobody.
seconds: 6
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, reset_together: yes}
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
  - {at: 3, who: A, do: leave}
expect:
  - {never: {event: go_home}}
  - {state: {who: K, target: B}, from: 3.3}
