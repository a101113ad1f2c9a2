about: A telegraphed skill lands on those in its area though its target dies during the wind-up.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: meteor, delivery: spell, range: 20, area: 3, telegraph: yes, damage: 40, delay_before_atk: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: {skill: meteor}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [18, 10]}
  B: {at: [18, 12]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 9}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
  - {at: 2, do: hit, target: A, amount: 1000}
expect:
  - {happens: {who: M, event: swing, skill: meteor, target: A, x: 18, z: 10, radius: 3}, from: 1, by: 1.1}
  - {happens: {who: M, event: hit, skill: meteor, target: B, amount: 40}, from: 3, by: 3.1}
  - {never: {who: M, event: interrupt}}
  - {happens: {event: finish, result: success}, from: 3, by: 3.15}
