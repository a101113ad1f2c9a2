about: A monster that flees into a dead end turns and fights long before its 7 s are up.
seconds: 6
map: |
  ##############
  ........AM...#
  ##############
monsters:
  - {id: hare, hp: 100, wander: 0}
rules:
  - {monster: hare, action: flee, hp_below: 30%}
spawns:
  M: {monster: hare}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 70}
expect:
  - {order: [{who: M, event: flee}, {who: M, event: fight_on, reason: cornered}, {who: M, event: hit, target: A}]}
  - {happens: {who: M, event: flee}, times: 1}
