about: A shooter whose graph holds its ground with a skill of shorter range than its basic attack does not engage and reset over and over.
seconds: 20
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan, temperament: aggressive, sight: 10, style: ranged}
graphs:
  plan:
    do: {skill: dart, hold_ground: yes}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [18, 10]}
expect:
  - {happens: {event: go_home}, times: [0, 1]}
  - {state: {who: M, x: 10}}
