about: A root that ends at once runs ten times a second at any tick rate.
seconds: 3
tick_rates: [10, 20, 60]
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    variables: {n: 0}
    do: {set: {n: n + 1}}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, variable: n, is: [20, 22]}, at: 3}
