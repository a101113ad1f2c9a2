about: A sleeping monster does nothing until damage wakes it, and one left alone sleeps its full time.
seconds: 8
map: |
  .MAN.
statuses:
  - {id: asleep, effect: sleep, duration: 6}
skills:
  - {id: lull, range: 10, area: 5, status: asleep}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
  N: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: lull, target: M}
  - {at: 3, who: A, do: attack, target: M}
expect:
  - {never: {who: M, event: swing}, by: 2.95}
  - {happens: {who: M, event: swing}, from: 3, by: 3.4}
  - {never: {who: N, event: swing}, by: 6.95}
  - {happens: {who: N, event: swing}, from: 7, by: 7.4}
