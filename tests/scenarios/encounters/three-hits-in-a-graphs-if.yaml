about: Three hits in one tick count three in the `if` of a graph too.
seconds: 4
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: bash, range: 5, damage: 1}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, graph: count}
graphs:
  count:
    variables: {n: 0}
    do:
      layers:
        - {if: "hit_by:bash", set: {n: n + 1}}
        - fight
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [29, 30]}
  Q: {at: [30, 31]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 3, who: all, do: use, skill: bash, target: M}
expect:
  - {state: {who: M, variable: n, is: 3}, at: 3.5}
