about: A taunted member leaves the shared target until the taunt ends.
seconds: 7
field: [60, 30]
settings: {fade_in: 0}
skills:
  - {id: jeer, range: 30, threat_effect: taunt}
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
  - {at: 2, who: B, do: use, skill: jeer, target: K.2}
expect:
  - {state: {who: K.2, target: B}, from: 2.2, by: 4.9}
  - {state: {who: K.2, target: A}, from: 5.2}
