about: A rooted monster stops, strikes the enemy beside it, and goes for the top threat again once it is free.
seconds: 8
map: |
  .BM.........A.
statuses:
  - {id: snared, effect: root, duration: 4}
skills:
  - {id: net, range: 20, status: snared}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: use, skill: net, target: M}
  - {at: 1.1, who: A, do: hit, target: M, amount: 500}
  - {at: 1.1, who: B, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, moving: no, x: 2.5}, from: 1.1, by: 4.9}
  - {happens: {who: M, event: hit, target: B}, by: 4.9}
  - {state: {who: M, target: A, moving: yes}, at: 6}
