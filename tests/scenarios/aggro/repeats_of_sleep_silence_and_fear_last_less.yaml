about: A second sleep, silence or fear lasts half as long as the first, and a second slow lasts as long.
seconds: 13
field: [20, 10]
settings: {block_rate: 0%}
statuses:
  - {id: sleep, effect: sleep, duration: 1}
  - {id: silence, effect: silence, duration: 1}
  - {id: fear, effect: fear, duration: 1}
  - {id: slow, effect: slow, factor: 50%, duration: 1}
skills:
  - {id: sleep, range: 30, status: sleep}
  - {id: silence, range: 30, status: silence}
  - {id: fear, range: 30, status: fear}
  - {id: slow, range: 30, status: slow}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, every: 6, until: 7.5, who: A, do: use, skill: sleep, target: M}
  - {at: 2.5, every: 6, until: 9, who: A, do: use, skill: silence, target: M}
  - {at: 4, every: 6, until: 10.5, who: A, do: use, skill: fear, target: M}
  - {at: 5.5, every: 6, until: 12, who: A, do: use, skill: slow, target: M}
expect:
  - {order: [{event: status, status: sleep, duration: 1}, {event: status, status: sleep, duration: 0.5}]}
  - {order: [{event: status, status: silence, duration: 1}, {event: status, status: silence, duration: 0.5}]}
  - {order: [{event: status, status: fear, duration: 1}, {event: status, status: fear, duration: 0.5}]}
  - {happens: {event: status, status: slow, duration: 1}, times: 2}
