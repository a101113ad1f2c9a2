about: The healing of a reset that is ruled on late arrives once, and the monster settles without waiting for it.
seconds: 14
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
  B: {at: [25, 4]}
steps:
  - {at: 0.5, do: referee_late, delay: 4}
  - {at: 1, who: A, do: hit, target: M, amount: 70}
  - {at: 3, who: A, do: leave}
expect:
  - {state: {who: M, mode: idle, hp: 30}, from: 5, by: 6.9}
  - {state: {who: M, mode: idle, hp: 100}, from: 7.3}
  - {happens: {event: heal, target: M}, times: 1}
