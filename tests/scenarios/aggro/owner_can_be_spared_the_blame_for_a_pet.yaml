about: Without owner_blamed_for_pet, only the pet is listed, and the monster resets when it dies.
settings: {owner_blamed_for_pet: no}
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
  - {state: {who: M, listed: 1, target: hound}, at: 3}
  - {happens: {who: M, event: go_home, reason: nobody_left}, from: 4, by: 4.3}
  - {never: {who: M, event: chase, target: A}}
