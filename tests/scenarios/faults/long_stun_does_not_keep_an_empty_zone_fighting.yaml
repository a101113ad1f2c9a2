about: A monster that is stunned for a day resets as soon as no player is near, and not while one still is.
seconds: 8
map: |
  .AM.B
settings: {block_rate: 0%}
statuses:
  - {id: petrified, effect: stun, duration: 86400}
skills:
  - {id: gaze, status: petrified}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: use, skill: gaze, target: M}
  - {at: 2, who: A, do: leave}
  - {at: 5, who: B, do: leave}
expect:
  - {state: {who: M, status: petrified, mode: fighting}, from: 1.1, by: 4.9}
  - {happens: {who: M, event: go_home, reason: unwatched}, from: 5, by: 5.2}
  - {state: {who: M, no_status: petrified, mode: idle}, from: 6}
