about: One token lets two members strike two victims at once.
seconds: 12
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, attack_tokens: 1}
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
  - {happens: {event: swing, target: A}, from: 4.5, times: [4, 6]}
  - {happens: {event: swing, target: B}, from: 4.5, times: [4, 6]}
