about: A monster that has fled into a dead end cowers while its enemy stays away, and fights once it is shot.
seconds: 7
map: |
  ....M...A....
monsters:
  - {id: hare, hp: 100, wander: 0}
rules:
  - {monster: hare, action: flee, hp_below: 50%}
spawns:
  M: {monster: hare}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 60}
  - {at: 4, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, mode: fleeing, moving: no}, from: 2.5, by: 3.9}
  - {happens: {who: M, event: fight_on, reason: cornered}, from: 4, by: 4.1}
