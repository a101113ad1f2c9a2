about: A monster that holds its ground keeps up a fight with someone in range of its skill, though it pauses for long.
seconds: 18
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{skill: dart, hold_ground: yes}, {stand: 6}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [15, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {event: go_home}}
  - {happens: {event: hit, skill: dart}, times: 3}
  - {state: {who: M, x: 10}}
