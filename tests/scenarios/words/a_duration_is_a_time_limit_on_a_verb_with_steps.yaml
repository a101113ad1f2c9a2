about: A verb with no end of its own stops when its rule's duration is over.
seconds: 8
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, action: wander, conditions: on_engage, duration: 3}
spawns:
  M: {monster: orc, at: [6, 10]}
players:
  A: {at: [5, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{who: M, event: run}, {who: M, event: finish}], gap: [3, 3.1]}
  - {never: {who: M, event: swing}, by: 3.9}
  - {happens: {who: M, event: hit, target: A}, from: 4}
