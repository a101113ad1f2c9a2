about: A monster that flees into a dead end does not rise to its kin on the floor above, and turns to fight.
seconds: 7
level: ../maps/levels/dead_end.obj
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0}
rules:
  - {monster: rat, action: flee, hp_below: 30%}
spawns:
  M: {monster: rat, at: [5, 0, 1]}
  K: {monster: rat, at: [11, 3, 1]}
players:
  A: {at: [3, 0, 1]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 70}
  - {at: 1.5, who: A, do: move, to: [8, 0, 1]}
expect:
  - {state: {who: M, y: [-0.2, 0.3]}}
  - {order: [{who: M, event: flee}, {who: M, event: fight_on, reason: cornered}, {who: M, event: hit, target: A}], by: 6}
  - {state: {who: K, mode: idle}}
