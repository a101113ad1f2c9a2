about: A monster that resets while the referee refuses still gets home and settles, and is healed once the referee is back.
seconds: 16
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [10, 4]}
  B: {at: [25, 4]}
steps:
  - {at: 0.5, do: referee_refusing}
  - {at: 1, who: A, do: hit, target: M, amount: 70}
  - {at: 3, who: A, do: leave}
  - {at: 8, do: referee_prompt}
expect:
  - {happens: {who: M, event: go_home}, times: 1}
  - {state: {who: M, mode: idle, hp: 30, distance: [0, 0.1], to: [4, 4]}, from: 5.5, by: 7.9}
  - {happens: {event: heal, target: M}, times: 1}
  - {state: {who: M, mode: idle, hp: 100}, from: 12.5}
