about: With a late referee each skill of a sequence lands once, in order.
seconds: 7
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
skills:
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
  - {id: jab, range: 2, damage: 5, delay_before_atk: 0.2, cooldown: 3}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{skill: dart}, {skill: jab}, {say: 1}, stand]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 0.5, do: referee_late, delay: 0.6}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit}, times: 2}
  - {order: [{event: hit, skill: dart}, {event: hit, skill: jab}]}
  - {happens: {who: M, event: hit, skill: dart}, from: 2.1, by: 2.25}
  - {happens: {event: say, line: 1}, times: 1}
