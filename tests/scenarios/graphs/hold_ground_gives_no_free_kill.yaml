about: A monster that holds its ground and is shot from out of range resets once, and then stays calm.
seconds: 16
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
  A: {at: [22, 10]}
steps:
  - {at: 1, every: 1, until: 5, who: A, do: hit, target: M, amount: 10}
expect:
  - {happens: {who: M, event: go_home}, from: 6, by: 6.3}
  - {happens: {event: go_home}, times: 1}
  - {happens: {event: chase}, times: 1}
  - {state: {who: M, mode: idle, hp: 100}, from: 6.5, by: 16}
  - {state: {who: M, x: 10}}
