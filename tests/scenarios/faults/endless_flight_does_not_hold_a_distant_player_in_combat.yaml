about: A monster that flees again and again stops once its enemy is far off, and its chase rule then ends the fight.
seconds: 40
field: [200, 9]
monsters:
  - {id: deer, hp: 100, wander: 0, chase: target_distance}
rules:
  - {monster: deer, action: flee, hp_below: 90%, duration: 3, cooldown: 1}
spawns:
  M: {monster: deer, at: [150, 4]}
players:
  A: {at: [149, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 20}
  - {at: 5, who: A, do: teleport, to: [1, 4]}
expect:
  - {happens: {who: M, event: flee}, times: 2}
  - {happens: {who: M, event: go_home, reason: target_too_far}, by: 11}
  - {state: {who: A, in_combat: no}, from: 11}
