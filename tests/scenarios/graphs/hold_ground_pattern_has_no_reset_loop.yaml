about: A monster whose fighting graph holds its ground does not engage and reset over and over at someone out of range.
seconds: 20
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan, temperament: aggressive, sight: 10}
graphs:
  plan:
    do: {skill: dart, hold_ground: yes}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [18, 10]}
steps:
  - {at: 18, do: teleport, who: A, to: [15, 10]}
expect:
  - {never: {event: go_home}}
  - {happens: {who: M, event: swing, skill: dart}, from: 18, by: 18.3}
  - {state: {who: M, x: 10}}
