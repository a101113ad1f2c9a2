about: With helpers_call_on, a helper calls in turn and brings kin that the first call did not reach.
settings: {fade_in: 0, helpers_call_on: yes}
seconds: 6
map: |
  .AM.......N.......O.
rules:
  - {monster: ogre, action: call_help, conditions: on_engage}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
  N: {monster: ogre}
  O: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: N, event: chase, target: A, reason: help_called, other: M}}
  - {happens: {who: O, event: chase, target: A, reason: help_called, other: N}}
