about: Kin behind a wall does not answer a call that farther kin in the open does.
seconds: 4
map: |
  ...H......
  .#####....
  .AM......K
settings: {fade_in: 0}
monsters:
  - {id: orc, hp: 100, wander: 0}
rules:
  - {monster: orc, action: call_help, hp_below: 50%}
spawns:
  M: {monster: orc}
  H: {monster: orc}
  K: {monster: orc}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
expect:
  - {happens: {who: K, event: chase, reason: help_called}}
  - {state: {who: H, mode: idle}}
