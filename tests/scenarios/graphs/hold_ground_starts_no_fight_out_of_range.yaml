about: An aggressive monster that holds its ground starts no fight with someone whom it sees but cannot hit.
seconds: 16
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan, temperament: aggressive, sight: 10}
graphs:
  plan:
    runs: always
    do: {skill: dart, hold_ground: yes}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [18, 10]}
steps:
  - {at: 14, do: teleport, who: A, to: [15, 10]}
expect:
  - {never: {event: go_home}}
  - {state: {who: M, mode: idle}, by: 13.9}
  - {happens: {who: M, event: swing, skill: dart}, from: 14, by: 14.3}
