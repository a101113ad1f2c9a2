about: A skill that is ruled on late lands once with its status, and its cooldown is not cut short.
seconds: 12
field: [30, 9]
settings: {fade_in: 0}
statuses:
  - {id: dazed, effect: stun}
skills:
  - {id: smash, damage: 50, status: dazed, cooldown: 8}
monsters:
  - {id: ogre, hp: 100, wander: 0, skills: smash}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_late, delay: 2}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{who: M, event: cast, skill: smash}, {who: M, event: hit, skill: smash, amount: 50}], gap: [2, 2.1]}
  - {happens: {who: A, event: status, status: dazed}, by: 10.9, times: 1}
  - {happens: {who: M, event: cast, skill: smash}, by: 8.9, times: 1}
  - {happens: {who: M, event: cast, skill: smash}, from: 9}
