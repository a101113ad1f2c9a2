about: By default a pet's attack lists its owner too, so the monster goes for the owner when the pet dies.
seconds: 5
map: |
  ........
  .A...M..
  ........
skills:
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
  - {id: hound, hp: 100}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 0.5, who: A, do: use, skill: whistle}
  - {at: 1, who: hound, do: hit, target: M, amount: 10}
  - {at: 4, do: hit, target: hound, amount: 100}
expect:
  - {state: {who: M, listed: 2, target: hound}, at: 3}
  - {state: {who: M, target: A}, at: 5}
