about: With a refusing referee a graph asks ever less often, and goes on once the referee is back.
seconds: 16
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: dart, delivery: shot, range: 6, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: {skill: dart}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 0.5, do: referee_refusing}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 10, do: referee_prompt}
expect:
  - {never: {who: M, event: hit}, by: 10}
  - {happens: {who: M, event: cast}, by: 10, times: [2, 5]}
  - {happens: {who: M, event: hit, skill: dart}, from: 10, by: 15}
