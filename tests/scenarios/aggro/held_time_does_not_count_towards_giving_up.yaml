about: Six seconds of stun, sleep or root put off by six seconds the reset of a monster that can reach nobody.
seconds: 13
map: |
  .M.~~~...
  .N.~~~.A.
  .O.~~~...
  .P.~~~...
statuses:
  - {id: dazed, effect: stun, duration: 6}
  - {id: asleep, effect: sleep, duration: 6}
  - {id: snared, effect: root, duration: 6}
  - {id: chilled, effect: slow, factor: 50%, duration: 6}
skills:
  - {id: stone, range: 10, status: dazed}
  - {id: lull, range: 10, status: asleep}
  - {id: net, range: 10, status: snared}
  - {id: frost, range: 10, status: chilled}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
  N: {monster: ogre}
  O: {monster: ogre}
  P: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: stone, target: M}
  - {at: 1.1, who: A, do: use, skill: lull, target: N}
  - {at: 1.2, who: A, do: use, skill: net, target: O}
  - {at: 1.3, who: A, do: use, skill: frost, target: P}
expect:
  - {happens: {who: P, event: go_home}, from: 6.2, by: 6.6}
  - {happens: {event: go_home, reason: nobody_in_reach}, times: 3, from: 11.8, by: 12.6}
