about: A pet's damage is the pet's threat and not its owner's, so the pet can take the monster.
seconds: 5
map: |
  .......
  .A..M..
  .......
skills:
  - {id: whistle, aim: self, pet: hound}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
  - {id: hound, hp: 500, damage: 30, attack_interval: 60}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 0.5, who: A, do: use, skill: whistle}
  - {at: 1, who: A, do: hit, target: M, amount: 10}
expect:
  - {state: {who: M, of: A, threat: 10}, from: 1.1}
  - {state: {who: M, of: hound, threat: 30, listed: 2, target: hound}, at: 5}
