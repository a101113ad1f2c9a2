about: A stunned leader is succeeded at once.
seconds: 6
field: [60, 30]
settings: {fade_in: 0}
statuses:
  - {id: dazed, effect: stun, duration: 3}
skills:
  - {id: bash, range: 30, status: dazed}
teams:
  - {id: crew}
monsters:
  - {id: grunt, hp: 1000, wander: 0}
spawns:
  K: {monster: grunt, count: 4, radius: 2, at: [10, 15], team: crew}
players:
  A: {at: [10, 20]}
steps:
  - {at: 1, who: A, do: use, skill: bash, target: K.1}
expect:
  - {happens: {who: K.2, event: lead}, from: 1, by: 1.2}
  - {never: {who: K.1, event: lead}, from: 1}
