about: Half of the HP restored becomes threat, split between the two monsters that list the healed, and none for a third.
seconds: 3
map: |
  .MAN..H..O.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
  N: {monster: ogre}
  O: {monster: ogre}
players:
  A: {}
  H: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, who: A, do: hit, target: N, amount: 100}
  - {at: 1, do: hit, target: A, amount: 500}
  - {at: 2, who: H, do: heal, target: A, amount: 200}
expect:
  - {state: {who: M, of: H, threat: 50}, at: 2.5}
  - {state: {who: N, of: H, threat: 50}, at: 2.5}
  - {state: {who: O, mode: idle, listed: 0}, at: 2.5}
