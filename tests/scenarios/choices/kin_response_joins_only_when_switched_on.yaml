about: When a wolf is attacked, kin with kin response joins in, while kin without it and a stranger with it stay out.
seconds: 5
map: |
  ......K.....
  .A.M..O.....
  ......S.....
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, kin: canine}
  - {id: dog, hp: 100, wander: 0, kin: canine, kin_response: yes}
  - {id: boar, hp: 100, wander: 0, kin_response: yes}
spawns:
  M: {monster: wolf}
  K: {monster: dog}
  O: {monster: wolf}
  S: {monster: boar}
players:
  A: {}
steps:
  - {at: 2, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: K, event: chase, target: A, reason: kin_attacked, other: M}, from: 2, by: 2.5}
  - {state: {who: O, mode: idle}}
  - {state: {who: S, mode: idle}}
