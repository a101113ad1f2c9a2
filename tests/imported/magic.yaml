about: Elder's Fire Bolt is seven hits of the 441 that its Int of 108 gives, whatever its attack.
seconds: 30
field: [40, 20]
spawns:
  M: {monster: elder, at: [10, 10]}
players:
  A: {at: [11, 10], hp: 100000000}
steps:
  - {at: 0.1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, skill: mg_firebolt.lv7, amount: 3087}}
