about: A monster that flees into a dead end does not pass the wall to its kin, and turns to fight.
seconds: 10
map: |
  ###########....
  ...A.M....#.K..
  ###########....
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0}
rules:
  - {monster: rat, action: flee, hp_below: 30%}
spawns:
  M: {monster: rat}
  K: {monster: rat}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 70}
  - {at: 1.5, who: A, do: move, to: [7.5, 1.5]}
expect:
  - {state: {who: M, x: [0, 10]}}
  - {order: [{who: M, event: flee}, {who: M, event: fight_on, reason: cornered}, {who: M, event: hit, target: A}], by: 6}
  - {state: {who: K, mode: idle}}
