about: By default a helper calls nobody, so kin that only it could reach stays out of the fight.
settings: {fade_in: 0}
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
  - {never: {who: N, event: help_call}}
  - {state: {who: O, mode: idle}, from: 0.1}
