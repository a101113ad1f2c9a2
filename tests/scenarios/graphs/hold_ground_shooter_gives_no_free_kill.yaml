about: A shooter that holds its ground resets when shot from beyond its skill but within its unused basic attack.
seconds: 12
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan, style: ranged}
graphs:
  plan:
    do: {skill: dart, hold_ground: yes}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [18, 10]}
steps:
  - {at: 1, every: 1, who: A, do: hit, target: M, amount: 10}
expect:
  - {happens: {who: M, event: go_home}, from: 6, by: 6.3}
  - {never: {event: death}}
