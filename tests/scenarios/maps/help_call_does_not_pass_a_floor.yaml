about: A call for help brings kin on the same floor, and not nearer kin on the floor above.
seconds: 4
level: levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
rules:
  - {monster: wolf, action: call_help, conditions: on_engage}
spawns:
  M: {monster: wolf, at: [6, 0, 6]}
  K: {monster: wolf, at: [13, 0, 6]}
  U: {monster: wolf, at: [6, 4, 6]}
players:
  A: {at: [5, 0, 6]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: help_call, count: 1}}
  - {happens: {who: K, event: chase, reason: help_called}, from: 2, by: 2.2}
  - {state: {who: U, mode: idle}}
