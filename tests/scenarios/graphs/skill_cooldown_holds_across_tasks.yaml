about: A skill on cooldown fails in another task of the same monster.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
skills:
  - {id: jab, range: 2, damage: 5, delay_before_atk: 0.2, cooldown: 3}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: [{skill: jab}, {skill: jab, invert: yes}, {wait: 3}, {skill: jab, line: 1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: hit, skill: jab}, times: 2}
  - {happens: {who: M, event: cast, line: 1}, from: 4.2, by: 4.3}
  - {happens: {event: finish, result: success}, from: 4.4, by: 4.5}
