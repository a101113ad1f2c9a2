about: Assignments run in order, with the usual precedence, and dividing by 0 gives 0.
seconds: 2
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    variables: {a: 0, b: 0, c: 1, d: no}
    do:
      - set:
          a: 2 + 3 * 4 - 6 / 2
          b: min(a, 20) + max(1, 2) + mod(a, 4) + abs(0 - 5) + floor(2.9)
          c: a / (b - 23)
          d: not a > 20 and b == 0 or hp == 99%
      - stand
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, variable: a, is: 11}, at: 2}
  - {state: {who: M, variable: b, is: 23}, at: 2}
  - {state: {who: M, variable: c, is: 0}, at: 2}
  - {state: {who: M, variable: d, is: yes}, at: 2}
