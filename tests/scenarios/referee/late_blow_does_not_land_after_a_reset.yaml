about: A blow of a fight that is over does not land.
seconds: 12
field: [30, 9]
settings: {fade_in: 0, unreachable_time: 1}
statuses:
  - {id: unseen, effect: hidden, duration: 2}
skills:
  - {id: vanish, aim: self, status: unseen}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_late, delay: 4}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.6, who: A, do: use, skill: vanish}
expect:
  - {happens: {who: M, event: settle}, by: 5}
  - {never: {who: M, event: hit}}
