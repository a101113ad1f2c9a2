about: Kin on the same floor answers an attack, and nearer kin on the floor above does not.
seconds: 3
level: levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, kin_response: yes}
spawns:
  M: {monster: wolf, at: [6, 0, 6]}
  K: {monster: wolf, at: [13, 0, 6]}
  U: {monster: wolf, at: [6, 4, 6]}
players:
  A: {at: [5, 0, 6]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: K, event: chase, reason: kin_attacked}, from: 1, by: 1.2}
  - {state: {who: U, mode: idle}}
