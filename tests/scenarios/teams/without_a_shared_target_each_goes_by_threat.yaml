about: A team that shares no target leaves each member to its own list.
seconds: 3
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew}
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
expect:
  - {state: {who: K.2, target: B}, at: 3}
  - {state: {who: K.1, target: A}, at: 3}
