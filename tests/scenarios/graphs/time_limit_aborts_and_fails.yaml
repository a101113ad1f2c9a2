about: A time limit cuts a cast short, and fails.
seconds: 4
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: slam, range: 2, damage: 30, delay_before_atk: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: {skill: slam, time_limit: 1.5}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: interrupt}, from: 2.5, by: 2.6}
  - {happens: {event: finish, result: failure}, from: 2.5, by: 2.6}
  - {never: {event: hit, skill: slam}}
